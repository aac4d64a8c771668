"""An exception that says little is named after the library that raised it."""

import pytest

from tests.logs.scanning import scan, stamped

PYTHON = "/usr/lib/python3.10"
LIBRARY = f"{PYTHON}/site-packages"
LOAD = (f"{LIBRARY}/torch/serialization.py", "_legacy_load")
IMPORT = (f"{LIBRARY}/peft/config.py", "<module>")
OWN = ("/app/data.py", "read")


@pytest.mark.parametrize("prefix", ["", "[rank3]: "])
@pytest.mark.parametrize(
    ("frames", "last", "code"),
    [
        ([LOAD], "EOFError: Ran out of input", "storage-failure"),
        ([OWN], "EOFError: Ran out of input", "user-code-error"),
        ([LOAD, OWN], "EOFError: Ran out of input", "user-code-error"),
        ([LOAD], "TypeError: cannot pickle 'module' object", "user-code-error"),
        ([LOAD], "FileNotFoundError: [Errno 2] No such file or directory: 'a.pt'", "user-code-error"),
        ([LOAD], "RuntimeError: CUDA out of memory.", "gpu-oom"),
        ([IMPORT], "TypeError: 'type' object is not subscriptable", "dependency-error"),
        ([IMPORT, OWN], "TypeError: 'type' object is not subscriptable", "user-code-error"),
        (
            [(f"{LIBRARY}/triton/runtime/build.py", "_build"), (f"{PYTHON}/subprocess.py", "check_call")],
            "subprocess.CalledProcessError: Command '['/usr/bin/gcc']' returned non-zero exit status 1.",
            "dependency-error",
        ),
        (
            [(f"{LIBRARY}/huggingface_hub/file_download.py", "http_get"), (f"{LIBRARY}/requests/models.py", "read")],
            "requests.exceptions.ChunkedEncodingError: Connection broken",
            "service-unavailable",
        ),
        ([(f"{LIBRARY}/torch/distributed/rendezvous.py", "_store")], "RuntimeError: Try again", "rendezvous-failure"),
    ],
)
def test_innermost_frame_names_the_cause(prefix, frames, last, code):
    lines = ["Traceback (most recent call last):"]
    for path, function in [("/app/train.py", "<module>"), *frames]:
        lines += [f'  File "{path}", line 7, in {function}', "    call()"]
    hits = scan(stamped([prefix + line for line in (*lines, last)], every=0.001)).hits
    assert [(hit.code, hit.weight) for hit in hits] == [(code, "fatal")]
