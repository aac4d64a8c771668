"""The first release, to measure today's code against in the same run."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "a87a958"
TODAY = Path(__file__).parents[2]


@contextmanager
def released_code() -> Iterator[Path]:
    """A folder in which `python -m monitor` runs it."""
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE, "monitor"], cwd=TODAY, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)
