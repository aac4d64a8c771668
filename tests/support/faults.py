"""A daemon that would stop a job at once on a mere suspicion, so that a false finding shows as a false action."""

import time

from tests.support.enforcement import acting
from tests.support.local_daemon import LocalDaemon

STALL_TIMEOUT = 600
RIGHTS_BUT_LOGS = [
    {"apiGroups": [""], "resources": ["pods", "events", "configmaps"], "verbs": ["*"]},
    {"apiGroups": ["kubeflow.org", "coordination.k8s.io"], "resources": ["*"], "verbs": ["*"]},
]
LOG_RIGHTS = [{"apiGroups": [""], "resources": ["pods/log"], "verbs": ["get"]}]
HAIR_TRIGGER = {"mode": "enforce"} | acting("suspend", match={"confidence": "suspected"})


class Clock:
    """Real time, with jumps."""

    def __init__(self):
        self.ahead = 0

    def __call__(self):
        return time.time() + self.ahead


def is_suspended(job):
    return job.cluster.get(job.object)["spec"].get("runPolicy", {}).get("suspend", False)


def is_untouched(job):
    return job.cluster.get(job.object)["metadata"]["resourceVersion"] == job.object["metadata"]["resourceVersion"]


class Enforcing(LocalDaemon):
    def __init__(self, kubeconfig, folder, namespace, *others, clock, config=None, **options):
        config = {"policy": HAIR_TRIGGER} | (config or {})
        super().__init__(
            kubeconfig, folder, namespace, *others, clock=clock, config=config, home_namespace=namespace, **options
        )

    def wait_for_diagnosis(self):
        before = self.value("jobwarden_diagnoses_total")
        self.wait_for(lambda: self.value("jobwarden_diagnoses_total") > before, "a diagnosis")

    def assert_only_a_true_stall_stops(self, job, *, besides=frozenset()):
        """Nothing has been held against the job so far. Now it hangs, and that is found and acted on in the usual time."""
        assert self.raised(job.name) == besides
        assert is_untouched(job)
        self._clock.ahead += STALL_TIMEOUT + 30
        self.wait_for(lambda: is_suspended(job), "the suspension")
        assert self.raised(job.name) - besides in ({"training-stalled"}, {"launcher-stalled"})
