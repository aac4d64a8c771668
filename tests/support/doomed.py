"""`python -m tests.support.doomed JOB COUNT run ...`: jobwarden, sent SIGKILL right after its COUNTth write for JOB."""

import itertools
import os
import signal
import sys
from contextlib import asynccontextmanager

from monitor.cli.main import main
from monitor.cluster import Api


def doom(job, count):
    writes, real_open = itertools.count(1), Api.open

    @asynccontextmanager
    async def open_and_die(api, method, path, params=None, **options):
        async with real_open(api, method, path, params, **options) as response:
            body = options.get("body") or {}
            names = (path.rpartition("/")[2], body.get("metadata", {}).get("name"), body.get("target", {}).get("name"))
            owners = [owner["name"] for owner in body.get("metadata", {}).get("ownerReferences", ())]
            is_for_job = job in (*names, *owners) or f"/pods/{job}-" in path
            if method != "GET" and is_for_job and "dryRun" not in (*(params or ()), *body) and next(writes) == count:
                os.kill(os.getpid(), signal.SIGKILL)
            yield response

    Api.open = open_and_die


if __name__ == "__main__":
    doom(sys.argv[1], int(sys.argv[2]))
    sys.exit(main(sys.argv[3:]))
