"""Batch Jobs in memory, on a clock of the test's own, under the real log scanner, diagnosis, policy and enforcer."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from monitor.config import parse_config
from monitor.enforce import Enforcer, Examination
from monitor.engine import examine_capture
from monitor.model.capture import Capture, CapturedLog
from tests.support.client import owned_by, ref
from tests.support.jobs import rfc3339, running
from tests.support.kubelet import stamp
from tests.support.memory_api import MemoryApi
from tests.support.operators import template

START = 1_800_000_000
FATAL = (
    "[rank0]:[E ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, "
    "OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600012 milliseconds before timing out."
)


def pod_of(job, name, started):
    status = {"phase": "Running", "containerStatuses": [{"name": "main", **running(started)}]}
    pod = ref("v1", "Pod", name, job["metadata"]["namespace"]) | template() | {"status": status}
    pod["metadata"] |= {"uid": f"pod-{name}", "ownerReferences": owned_by(job), "creationTimestamp": rfc3339(started)}
    pod["spec"]["nodeName"] = "node-0"
    pod["spec"]["containers"][0]["command"] = ["torchrun", "train.py"]
    return pod


class Simulation:
    """The fleet that an enforcer sees. No controller runs, so a job's pod stays whatever is written to the job."""

    def __init__(self, **policy):
        self.config = parse_config(yaml.safe_dump({"policy": {"mode": "enforce"} | policy}), "config.yaml")
        self.api, self.now, self.is_blind = MemoryApi(), START, False
        self.pods, self.logs = {}, {}  # by job name
        self.events = []
        self._cases = {}
        self._state = TemporaryDirectory()
        self.restart()

    def restart(self):
        self.enforcer = Enforcer(self.api, self, "home", Path(self._state.name))

    def add(self, namespace, name, last_step_at=START, annotations=None):
        """A job that took a step every 10 s until then."""
        job = ref("batch/v1", "Job", name, namespace) | {"spec": {"template": template()}}
        job["metadata"]["annotations"] = annotations or {}
        self.pods[name] = pod_of(self.api.put("jobs", job), name, last_step_at - 60)
        self.logs[name] = b""
        for step in (1, 2, 3):
            self.say(name, f"step {step} loss 0.5", last_step_at - 30 + 10 * step)

    def say(self, name, line, at):
        self.logs[name] += stamp(at) + f" {line}\n".encode()

    def job(self, name):
        return self.api.objects["jobs", name]

    def stopped_jobs(self):
        return [name for name in self.pods if set(self.job(name)["spec"]) != {"template"}]

    async def tick(self, at):
        self.now = START + at
        self._cases = self._look(self.pods)
        await self.enforcer.tick(self.now)

    def _look(self, names):
        objects = tuple(each for name in names for each in (self.job(name), self.pods[name]))
        logs = tuple(
            CapturedLog(self.job(name)["metadata"]["namespace"], name, "main", False, lambda n=name: [self.logs[n]])
            for name in names
        )
        capture = Capture(self.now, objects, logs)
        cases = examine_capture(capture, self.config)
        return {case.job.ref.uid: Examination(case.job, case.report, capture) for case in cases}

    def policy(self):
        return self.config.policy

    def cases(self):
        return [each[:2] for each in self._cases.values()]

    def case(self, uid):
        return self._cases[uid][:2]

    async def examine(self, uid):
        return self._look([self._cases[uid].job.ref.name])[uid]

    def blind(self):
        return self.is_blind

    def term(self):
        return 1

    def event(self, job, reason, message, warning):
        self.events.append((job.ref.name, reason, message))

    def record_action(self, *_):
        pass

    show_action = stopped = record_action
