"""The whole report on every snapshot, as `diagnose --from -o json` prints it. Run this module to rewrite them."""

import shutil

from monitor.config import load_config
from monitor.engine import diagnose_capture
from monitor.export import render_json
from monitor.snapshot import read_snapshot
from tests.support.programs import ROOT

TESTS = ROOT / "tests"
GOLDEN = TESTS / "golden"


def snapshots():
    folders = (*TESTS.glob("incidents*"), TESTS / "recordings-operators")
    return sorted(path.parent for folder in folders for path in folder.rglob("snapshot.yaml"))


def golden_path(snapshot):
    return GOLDEN / f"{snapshot.relative_to(TESTS)}.json"


def rendered(snapshot):
    return render_json(diagnose_capture(read_snapshot(snapshot), load_config(None)))


if __name__ == "__main__":
    reports = {golden_path(snapshot): rendered(snapshot) for snapshot in snapshots()}
    shutil.rmtree(GOLDEN, ignore_errors=True)
    for path, text in reports.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
