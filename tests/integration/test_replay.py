"""The daemon and `diagnose --from` give the same report on the same facts.

Every sixth incident is replayed; REPLAY_EVERY=1 replays them all.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from monitor.cli.main import main
from monitor.model.time import parse_time
from tests.support.jobs import replay
from tests.support.local_daemon import LocalDaemon
from tests.support.proxy import FaultProxy

INCIDENTS = sorted(path.parent for path in (Path(__file__).parents[1] / "incidents").glob("*/objects.yaml"))
UNTHROTTLED = {"daemon": {"requestsPerSecond": 1000}}


def essence(job):
    findings = [(each["code"], each["severity"], each["confidence"], each["message"]) for each in job["findings"]]
    fields = {key: job[key] for key in ("kind", "verdict", "phase", "gpus", "rootCause", "culprit")}
    return fields | {"findings": findings, "action": job["decision"]["action"]}


@pytest.mark.parametrize("folder", INCIDENTS[:: int(os.environ.get("REPLAY_EVERY", 6))], ids=lambda path: path.name)
def test_an_incident_replayed_through_the_api_server(cluster, namespace, tmp_path, capsys, folder):
    main(["diagnose", "--from", str(folder), "-o", "json"])
    expected = {job["name"]: essence(job) for job in json.loads(capsys.readouterr().out)["jobs"]}
    now = parse_time(yaml.safe_load((folder / "snapshot.yaml").read_text())["capturedAt"])
    with FaultProxy(cluster) as proxy:
        proxy.metadata = replay(cluster, folder, namespace)
        kubeconfig = proxy.kubeconfig(tmp_path / "kube")
        with LocalDaemon(kubeconfig, tmp_path, namespace, clock=lambda: now, config=UNTHROTTLED) as daemon:

            def reports():
                return {name: essence(daemon.job(name)) for name in expected}

            with suppress(AssertionError):  # the comparison below shows what differs
                daemon.wait_for(lambda: reports() == expected, timeout=60)
            assert reports() == expected
