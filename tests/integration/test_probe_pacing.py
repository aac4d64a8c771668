"""When the daemon adds a probe, on the real API server with a clock that the test moves."""

import pytest
from msgspec.structs import replace

from monitor.cluster import connect
from monitor.config import parse_config
from monitor.kinds import Inventory
from monitor.model.policy import PolicySettings
from monitor.model.probe import Probe, gap_after, lifetime
from monitor.model.report import Action, Decision, Finding, JobReport, Phase, Retry, Severity, Verdict
from monitor.policy import rule_on
from monitor.policy.ledger import RECORD, Announcement
from monitor.signals import Context, ephemeral
from monitor.signals.probes import Probes
from tests.support.jobs import TorchJob
from tests.support.rulings import PROOF, ledger_of

START = 1_800_000_000


class Rig:
    def __init__(self, cluster, namespace, api):
        self.cluster, self.api, self.now, self.leads = cluster, api, START, True
        self.torch = TorchJob(cluster, namespace, "job", started=START - 3600)
        (self.job,) = Inventory([self.torch.object, *map(cluster.get, self.torch.pods)]).jobs()
        self.report = JobReport("PyTorchJob", namespace, "job", "uid", Verdict.FAILING, Phase.TRAINING)
        self.report = replace(self.report, overdue=True, stall_due_at=START, root_cause="training-stalled")
        self.restart()

    def restart(self, more=""):
        config = parse_config("inspect: {enabled: true, maxPerPod: 6}\n" + more)
        self.source = Probes(Context(self.api, lambda: config, lambda: self.now, True, lambda: self.leads))

    async def at(self, minute):
        self.now = START + 60 * minute
        assert self.source.wants(self.job, self.report)
        return await self.source.read(self.job, self.report, {})

    def added(self):
        """The minute and the window of each."""
        added = self.cluster.get(self.torch.pods[0])["spec"].get("ephemeralContainers", ())
        return [((int(each["name"].rpartition("-")[2]) - START) / 60, each["args"][-1]) for each in added]


@pytest.fixture
async def rig(cluster, namespace, monkeypatch):
    async def collect(api, pods, name, *_):
        return {pod.name: Probe(error=name) for pod in pods}

    monkeypatch.setattr(ephemeral, "collect", collect)
    async with await connect(str(cluster.kubeconfig), requests_per_second=1000) as api:
        yield Rig(cluster, namespace, api)


async def test_probes_come_later_and_later_and_end_before_the_cap_whatever_restarts(rig):
    for minute in range(0, 300, 2):
        await rig.at(minute)
        if minute % 20 == 0:
            rig.restart()
    assert [minute for minute, _ in rig.added()] == [0, 12, 34, 76]


def test_a_probe_counts_until_the_next_is_in():
    began = 0
    for count in range(1, 30):
        assert gap_after(count, 120) + 45 <= lifetime(began + 120, 120)
        began += gap_after(count, 120)


async def test_a_standby_adds_none_and_reads_the_leaders(rig):
    rig.leads = False
    assert (await rig.at(0), rig.added()) == ({}, [])
    rig.leads = True
    first = await rig.at(1)
    rig.leads = False
    rig.restart()
    assert (await rig.at(4), len(rig.added())) == (first, 1)


async def test_a_job_is_probed_just_before_it_is_stopped_and_the_action_waits_for_that(rig):
    rig.restart("policy: {mode: enforce, notice: 0}")
    crashed = Finding("worker-lost", Severity.ERROR, "lost", "", Retry.YES, START - 3600, proof=PROOF)
    rig.report = replace(rig.report, overdue=False, root_cause=crashed.code, findings=(crashed,))
    rig.report = replace(rig.report, decision=Decision(Action.RESTART))
    assert rig.source.holds_action(rig.job, rig.report)
    for minute in range(10):
        await rig.at(minute)
        assert not rig.source.holds_action(rig.job, rig.report)
    assert rig.added() == [(0, "15s")]


async def test_a_pod_that_shares_its_nodes_processes_is_not_probed(rig):
    manifest = rig.cluster.get(rig.torch.pods[0])
    manifest["spec"]["hostPID"] = True  # only in our copy of it
    assert "node's processes" in await ephemeral.add(rig.api, rig.job.pods[0], manifest, "probe", "image", 10)
    assert rig.added() == []


async def test_a_container_that_another_has_just_added_is_kept(rig):
    stale = rig.cluster.get(rig.torch.pods[0])
    for name in (f"debugger-{START}", f"jobwarden-probe-{START}"):
        assert await ephemeral.add(rig.api, rig.job.pods[0], stale, name, "image", 10) == ""
    assert len(rig.added()) == 2


async def test_a_hang_is_probed_afresh_during_its_notice_so_that_the_action_need_not_wait(rig):
    rig.restart("policy: {mode: enforce}")
    await rig.at(0)
    hung = Finding("training-stalled", Severity.ERROR, "hung", "", Retry.YES, START, proof=PROOF)
    rig.report = replace(rig.report, findings=(hung,), decision=Decision(Action.RESTART))
    rule = rule_on(rig.report, rig.job, ledger_of(), PolicySettings(), START + 180).rule
    announced = Announcement(Action.RESTART, rule, START + 180, START + 480)
    rig.job = replace(rig.job, annotations={RECORD: ledger_of(uid=rig.job.ref.uid, announced=announced).encode()})
    for minute in range(3, 12):
        await rig.at(minute)
        assert not rig.source.holds_action(rig.job, rig.report)
    assert rig.added() == [(0, "120s"), (6, "120s")]
