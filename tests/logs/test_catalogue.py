import re

import pytest

from monitor.logs import Catalogue, check_signature
from monitor.logs.catalogue import built_in_signatures
from monitor.model.codes import CODES
from monitor.model.digest import Weight
from monitor.model.errors import UsageError
from monitor.model.report import Retry
from monitor.model.settings import UserSignature
from tests.logs.scanning import scan, stamped

SIGNATURES = built_in_signatures()
DETAILS = {"rank", "local_rank", "host", "peer", "peer_rank", "port", "world_size", "joined", "exit_code", "signal"}
DETAILS |= {"holder", "sharer"}
PREFIXES = [
    "",
    "[rank3]: ",
    "[1,3]<stderr>:",
    "job-worker-0.job.svc: [rank3]: ",
    "\x1b[36m(Worker pid=7, ip=10.0.0.1)\x1b[0m ",
]
each_signature = pytest.mark.parametrize("signature", [s for s in SIGNATURES if not s.traceback], ids=lambda s: s.name)


def found(line, catalogue=None):
    return [(hit.signature, hit.weight) for hit in scan(stamped([line]), catalogue=catalogue).hits]


@each_signature
def test_signature_wins_its_examples_behind_any_prefix(signature):
    lines = signature.matches.splitlines()
    assert lines
    wrong = {p + line: found(p + line) for line in lines for p in PREFIXES}
    assert {line: hits for line, hits in wrong.items() if hits != [(signature.name, signature.weight)]} == {}


@each_signature
def test_signature_ignores_its_near_misses(signature):
    lines = signature.ignores.splitlines()
    assert lines
    assert [line for line in lines if (signature.name, signature.weight) in found(line)] == []


@pytest.mark.parametrize("signature", [s for s in SIGNATURES if s.traceback], ids=lambda s: s.name)
def test_traceback_mark_agrees_with_its_examples(signature):
    vocabulary = Catalogue.load().vocabulary()

    def name_of(line):
        matched = vocabulary.match(line, range(len(SIGNATURES)))
        return matched and matched.signature.name

    assert {name_of(line) for line in signature.matches.splitlines()} == {signature.name}
    assert signature.ignores
    assert signature.name not in {name_of(line) for line in signature.ignores.splitlines()}


def test_entries_are_complete():
    assert len({s.name for s in SIGNATURES}) == len(SIGNATURES)
    faults = [s for s in SIGNATURES if s.weight in (Weight.FATAL, Weight.WAITING)]
    assert [s.name for s in faults if not (s.code and s.help)] == []
    assert [s.name for s in SIGNATURES if s.code and s.code not in CODES] == []
    assert [s.name for s in SIGNATURES if s.retry and s.retry not in list(Retry)] == []


def test_details_use_the_documented_names():
    lines = [line for s in SIGNATURES for line in s.matches.splitlines()]
    names = {name for line in lines for hit in scan(stamped([line])).hits for name in hit.details}
    assert names - {"actor"} == DETAILS


def test_help_leaves_it_to_retry_whether_to_run_the_job_again():
    again = re.compile(r"\b(?:restart|retry|resubmit|resume|rerun)\b|\bagain\b|run the job")
    assert [s.name for s in SIGNATURES if again.search(f"{s.help} {s.advice}")] == []


def test_administrators_signature_wins_over_a_built_in_one():
    mine = UserSignature(
        name="quota", code="disk-full", pattern=r"^OSError: quota (?P<port>\d{2}) \Qof (7)\E$", message="over quota"
    )
    [hit] = scan(stamped(["[rank1]: OSError: quota 12 of (7)"]), catalogue=Catalogue.load([mine])).hits
    assert (hit.signature, hit.code, hit.summary) == ("quota", "disk-full", "over quota")
    assert hit.details == {"rank": "1", "port": "12"}


@pytest.mark.parametrize(
    "pattern", [r"\x34\x32 lost", r"[[:digit:]]+ lost", r"\pN{2} lost", r"\b42\b", r"^\S\S lost$", r"\064. l"]
)
def test_administrators_pattern_may_depend_on_digits(pattern):
    catalogue = Catalogue.load([UserSignature(name="mine", code="gpu-fault", pattern=pattern)])
    assert found("42 lost", catalogue) == [("mine", Weight.FATAL)]
    assert found("nothing lost", catalogue) == []


def test_pattern_that_would_hang_a_backtracking_engine_is_harmless():
    catalogue = Catalogue.load([UserSignature(name="slow", code="gpu-fault", pattern=r"(a+)+b$")])
    assert found("a" * 10_000 + "bc", catalogue) == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pattern": "(?<=a)b"}, "not valid RE2"),
        ({"pattern": "x*"}, "matches an empty line"),
        ({"pattern": "x", "weight": "heavy"}, "not one of fatal, waiting"),
        ({"pattern": "x", "matches": ("y",)}, "does not match its example 'y'"),
        ({"pattern": "x", "ignores": ("xx",)}, "should ignore"),
    ],
)
def test_bad_signature_is_refused_with_its_cause(fields, cause):
    signature = UserSignature(name="mine", code="gpu-fault", **fields)
    with pytest.raises(ValueError, match=cause):
        check_signature(signature)
    with pytest.raises(UsageError, match=f"'mine'.*{cause}"):
        Catalogue.load([signature])


def test_two_signatures_cannot_share_a_name():
    with pytest.raises(UsageError, match="another signature has this name"):
        Catalogue.load(
            [
                UserSignature(name="mine", code="gpu-fault", pattern="x"),
                UserSignature(name="mine", code="gpu-fault", pattern="y"),
            ]
        )
