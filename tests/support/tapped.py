"""`python -m tests.support.tapped FILE run ...`: jobwarden, with each write that the server took noted in FILE."""

import json
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from monitor.cli.main import main
from monitor.cluster import Api


def tap(file):
    real_open = Api.open

    @asynccontextmanager
    async def open_and_note(api, method, path, params=None, **options):
        async with real_open(api, method, path, params, **options) as response:
            body = options.get("body") or {}
            if method != "GET" and "dryRun" not in (*(params or ()), *body):
                with file.open("a") as notes:
                    print(json.dumps([method, path, body]), file=notes)
            yield response

    Api.open = open_and_note


if __name__ == "__main__":
    tap(Path(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
