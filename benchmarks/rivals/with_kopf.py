"""kopf, with an index of the pods and no other handler."""

import asyncio
import sys
from functools import cache, partial
from typing import Any

import kopf


def main(namespace: str) -> None:
    announce = cache(partial(print, "watching", flush=True))
    kopf.on.login()(kopf.login_with_kubeconfig)

    @kopf.index("v1", "pods")
    async def pods(uid: str | None, body: kopf.Body, **_: Any) -> dict[str | None, kopf.Body]:
        announce()
        return {uid: body}

    kopf.configure(quiet=True)
    asyncio.run(kopf.operator(standalone=True, namespaces=[namespace]))


if __name__ == "__main__":
    main(*sys.argv[1:])
