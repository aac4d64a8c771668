"""Saved evidence stays within its limits."""

import errno
import tempfile

import pytest

from monitor.enforce.evidence import EvidenceStore
from monitor.model.capture import Capture, CapturedLog
from monitor.model.errors import UsageError
from monitor.model.objects import ObjectRef
from monitor.model.policy import EvidenceSettings
from monitor.snapshot import read_snapshot
from tests.support.client import ref

NOW = 1_800_000_000
ONE_MEGABYTE = EvidenceSettings(max_megabytes=1, max_age=3600)


def log_of(pod, lines):
    chunks = [b"2027-01-15T08:00:00Z step %07d loss 0.5\n" % step for step in range(lines)]
    return CapturedLog("ml", pod, "main", False, lambda: chunks)


def save(store, namespace, at, *logs):
    capture = Capture(at, (ref("v1", "Pod", "loud", "ml"),), logs)
    return store.save(capture, ObjectRef("batch/v1", "Job", namespace, "train"), "abcd", ONE_MEGABYTE, at)


def saved(folder):
    return sorted(path.name for path in (folder / "evidence").iterdir())


def test_long_logs_are_cut_to_their_tails_and_marked_so(tmp_path):
    name = save(EvidenceStore(tmp_path), "ml", NOW, log_of("loud", 20_000), log_of("quiet", 10))
    assert name == "20270115T080000Z_ml_train_abcd"
    logs = {log.pod: log for log in read_snapshot(tmp_path / "evidence" / name).logs}
    tail = b"".join(logs["loud"].chunks())
    assert 2**16 < len(tail) < 2**17
    assert tail.startswith(b"2027-")
    assert tail.endswith(b"step 0019999 loss 0.5\n")
    assert (logs["loud"].from_start, logs["quiet"].from_start) == (False, True)


def test_the_namespace_that_takes_most_room_loses_its_oldest(tmp_path):
    store = EvidenceStore(tmp_path)
    modest = save(store, "modest", NOW, log_of("loud", 100))
    greedy = [save(store, "greedy", NOW + n, log_of("loud", 5000)) for n in range(1, 11)]
    assert saved(tmp_path) == [modest, *greedy[-7:]]


def test_old_evidence_and_half_written_drafts_go_and_nothing_else(tmp_path):
    store = EvidenceStore(tmp_path)
    save(store, "ml", NOW)
    recent = save(store, "ml", NOW + 3000)
    for name in (".draft-x", "kept_by_a_person"):
        (tmp_path / "evidence" / name).mkdir()
    store.prune(ONE_MEGABYTE, NOW + 4000)
    assert saved(tmp_path) == [recent, "kept_by_a_person"]


def refuse_writes(monkeypatch, number, while_):
    make_folder = tempfile.mkdtemp

    def make_or_refuse(**options):
        if while_():
            raise OSError(number, "refused")
        return make_folder(**options)

    monkeypatch.setattr(tempfile, "mkdtemp", make_or_refuse)


def test_on_a_full_volume_the_oldest_evidence_makes_room(tmp_path, monkeypatch):
    store = EvidenceStore(tmp_path)
    refuse_writes(monkeypatch, errno.ENOSPC, lambda: len(saved(tmp_path)) > 4)
    names = [save(store, "ml" if n else "modest", NOW + n, log_of("loud", 100)) for n in range(6)]
    assert saved(tmp_path) == [names[0], *names[3:]]


@pytest.mark.parametrize(("number", "lines"), [(errno.ENOSPC, 2000), (errno.EROFS, 1)])
def test_no_evidence_is_dropped_where_that_cannot_help(tmp_path, monkeypatch, number, lines):
    store = EvidenceStore(tmp_path)
    old = save(store, "ml", NOW, log_of("loud", 100))
    refuse_writes(monkeypatch, number, lambda: True)
    with pytest.raises(UsageError, match="refused"):
        save(store, "another", NOW + 1, log_of("loud", lines))
    assert saved(tmp_path) == [old]
