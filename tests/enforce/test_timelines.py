"""Random lives of a job, through the real log scanner, diagnosis, policy and enforcer. Only the cluster is simulated."""

import random
from collections import Counter

import yaml

from monitor.config import parse_config
from monitor.diagnosis import remember, with_stop
from monitor.enforce import Enforcer, Examination
from monitor.engine import examine_capture
from monitor.model.capture import Capture, CapturedLog
from monitor.model.history import History
from monitor.policy import read_ledger
from tests.support.client import ref
from tests.support.enforcement import Killed
from tests.support.kubelet import stamp
from tests.support.memory_api import MemoryApi
from tests.support.operators import template
from tests.support.simulation import FATAL, START, pod_of

TICK = 120
TICKS = 100
SEEDS = 30
NOISE = (
    "WARNING: metrics upload timeout, retrying",
    "Traceback (most recent call last):",
    "ERROR: skipped a bad sample",
)


def is_down(job):
    return job.get("spec", {}).get("suspend") or job.get("spec", {}).get("parallelism") == 0


class World:
    """One batch Job with its controller, and the fleet that an enforcer sees of it."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.max_restarts, self.cap = self.random.randint(1, 3), self.random.randint(1, 4)
        rule = {"match": {"confidence": "suspected"}, "action": "restart", "maxRestarts": self.max_restarts}
        rules = self.random.choice([[], [rule], [rule | {"for": "5m", "backoff": "5m"}]])
        self.max_restarts = self.max_restarts if rules else 3
        policy = {"mode": "enforce", "rules": rules, "cap": {"actions": self.cap}}
        self.config = parse_config(yaml.safe_dump({"policy": policy}), "config.yaml")
        self.now, self.is_blind, self.history = START, False, History()
        self.checkpointed = self.random.choice([0, 0, 0.5, 1])  # how much of its work survives a restart
        self.fragility = self.random.choice([0.05, 0.3, 0.7])
        self.api = MemoryApi()
        self.api.after_write = self.check_write
        self.api.put("jobs", ref("batch/v1", "Job", "train", "ml") | {"spec": {"template": template()}})
        self.pod = self.examination = None
        self.step = self.best_step = self.restarts_since_best = 0
        self.stops, self.breaches = [], []
        self.tally = Counter()

    @property
    def job(self):
        return self.api.objects["jobs", "train"]

    def start_attempt(self):
        self.pod, self.log, self.hung = pod_of(self.job, f"train-{self.now}", self.now - 30), b"", False
        self.step = int(self.step * self.checkpointed)
        self.take_steps()

    def say(self, line, ago=0):
        self.log += stamp(self.now - ago) + f" {line}\n".encode()

    def take_steps(self):
        for ago in (3, 2, 1):
            self.step += 1
            self.say(f"step {self.step} loss 0.5", ago)
        if self.step > self.best_step:
            self.best_step, self.restarts_since_best = self.step, 0
        self.next_step_at = self.now + self.random.choice([TICK, TICK, TICK, 4 * TICK])  # or evaluate for 8 minutes

    def pass_time(self):
        self.now += TICK
        chance = self.random.random()
        if is_down(self.job):
            self.pod = None
        elif self.pod is None:
            self.start_attempt()
        elif self.hung:
            self.hung = chance > 0.02
            if not self.hung:
                self.take_steps()
        elif chance < self.fragility:
            self.hung = True
            self.say(self.random.choice([FATAL, *NOISE]))
        elif self.now >= self.next_step_at:
            self.take_steps()
            self.say(self.random.choice(NOISE))

    def require(self, holds, breach):
        """Not an assertion, which the enforcer would contain."""
        self.breaches += [] if holds else [f"after {self.now - START} s, {breach}: {self.examination.report.findings}"]

    def check_write(self, target, body):
        if is_down(body):
            self.require(self.hung, "a job that was making progress was stopped")
            self.require(not self.is_blind, "a job was stopped while we were blind")
            self.stops.append(self.now)
            self.require(sum(self.now - at < 3600 for at in self.stops) <= self.cap, "the cap was exceeded")
        elif "spec" in body:
            self.tally["restarts"] += 1
            self.restarts_since_best += 1
            self.require(self.restarts_since_best <= self.max_restarts, "the budget was exceeded")
        if self.random.random() < 0.03:
            self.tally["deaths"] += 1
            raise Killed

    def look(self):
        pods = [self.pod] if self.pod else []
        logs = tuple(CapturedLog("ml", pod["metadata"]["name"], "main", False, lambda: [self.log]) for pod in pods)
        capture = Capture(self.now, (self.job, *pods), logs, {self.job["metadata"]["uid"]: self.history})
        (case,) = examine_capture(capture, self.config)
        previous = self.examination.job if self.examination else None
        self.history = remember(self.history, case.job, case.digests, case.report, self.now, previous)
        self.examination = Examination(case.job, case.report, capture)
        return self.examination

    async def live(self, state_dir):
        enforcer = Enforcer(self.api, self, "home", state_dir)
        for _ in range(TICKS):
            self.pass_time()
            self.look()
            self.is_blind = self.random.random() < 0.1
            try:
                await enforcer.tick(self.now)
            except Killed:
                enforcer = Enforcer(self.api, self, "home", state_dir)
            last = read_ledger(self.look().job).last if is_down(self.job) else None
            if last and last.outcome != "started":
                assert last.action == "suspend", "the job was left suspended by a restart"
                self.tally["suspensions"] += 1
                return

    def policy(self):
        return self.config.policy

    def cases(self):
        return [self.examination[:2]]

    def case(self, uid):
        return self.examination[:2]

    async def examine(self, uid):
        return self.look()

    def blind(self):
        return self.is_blind

    def term(self):
        return 1

    def stopped(self, uid, start, end):
        self.history = with_stop(self.history, start, end)

    def record_action(self, *_):
        pass

    show_action = event = record_action


async def test_no_timeline_stops_a_job_that_makes_progress_or_exceeds_a_budget(tmp_path):
    tally = Counter()
    for seed in range(SEEDS):
        world = World(seed)
        await world.live(tmp_path / str(seed))
        assert world.breaches == [], f"seed {seed}"
        tally += world.tally
    assert min(tally[each] for each in ("restarts", "suspensions", "deaths")) >= 5, f"too little was exercised: {tally}"
