import json

import pytest

from monitor.cli.main import main
from monitor.model.codes import CODES


def explain(capsys, *words):
    status = main(["explain", *words])
    return status, *capsys.readouterr()


def test_without_a_code_it_lists_them_all(capsys):
    status, out, _ = explain(capsys)
    assert status == 0
    assert set(CODES) <= {line.split()[0] for line in out.splitlines() if line}


@pytest.mark.parametrize("code", CODES.values(), ids=CODES)
def test_a_code_is_explained_in_full(capsys, code):
    status, out, _ = explain(capsys, code.name)
    assert status == 0
    assert all(part in " ".join(out.split()) for part in (code.meaning, code.confirm, code.fix))


@pytest.mark.parametrize("spelling", ["GpuOom", "GPU_OOM", "gpu oom"])
def test_other_spellings_are_understood(capsys, spelling):
    assert explain(capsys, spelling)[1].startswith("gpu-oom\n")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("training-staled", "did you mean training-stalled"),
        ("oom", "did you mean host-oom or gpu-oom?"),
        ("infiniband", "did you mean network-failure?"),
        ("zzzz", "'jobwarden explain' lists them all"),
        ("", "'jobwarden explain' lists them all"),
    ],
)
def test_an_unknown_code_gets_a_suggestion(capsys, text, hint):
    status, out, err = explain(capsys, text)
    assert (status, out) == (2, "")
    assert hint in err


def test_json(capsys):
    assert json.loads(explain(capsys, "crash-loop", "-o", "json")[1])["retry"] == "by cause"
    assert [entry["code"] for entry in json.loads(explain(capsys, "-o", "json")[1])["codes"]] == list(CODES)
