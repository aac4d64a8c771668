"""A Job that dies at night and is cleaned up at once, with the real Job, TTL and role-aggregation controllers."""

import json
import subprocess

import pytest
import yaml

from tests.support.client import ref
from tests.support.daemon import JOBWARDEN, Daemon
from tests.support.helm import CHART, helm
from tests.support.incidents import records
from tests.support.lab import pod_spec
from tests.support.monitoring import Alertmanager, Prometheus, Receiver
from tests.support.processes import wait_for

LINE = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
STEPS = "import time\nfor step in range(1, 4): print(f'step {step} loss 0.5'); time.sleep(1)\n"
DEATHS = {
    "gpu-oom": (f"{STEPS}raise SystemExit({LINE!r})", LINE),
    "host-oom": (f"{STEPS}hoard = [bytes(range(256)) * 4096 for _ in range(1000)]", "OOMKilled"),
}
PATIENCE = 300


@pytest.fixture(scope="module")
def resource(lab):
    """What the chart installs for Incidents. Like an uninstall, it leaves them there."""
    done = helm("template", "records", CHART, "--include-crds", "--show-only", "templates/incidents.yaml")
    crd, role = filter(None, yaml.safe_load_all(done.stdout))
    lab.install_crds([crd])
    lab.get(role) or lab.create(role)
    view = ref("rbac.authorization.k8s.io/v1", "ClusterRole", "view")
    wait_for(lambda: "incidents" in str(lab.get(view)["rules"]), "the aggregation")


def viewer(lab, namespace, folder):
    binding = lab.kubectl(
        "create", "rolebinding", "view", "-n", namespace, "--clusterrole=view", f"--serviceaccount={namespace}:default"
    )
    assert binding.returncode == 0, binding.stderr
    token = lab.kubectl("create", "token", "default", "-n", namespace).stdout.strip()
    return lab.write_kubeconfig(folder / namespace, {"token": token}, namespace=namespace)


def jobwarden(kubeconfig, *words):
    return subprocess.run([*JOBWARDEN, *words, "--kubeconfig", kubeconfig], capture_output=True, text=True)


def submit(lab, namespace, name, program):
    pod = pod_spec(["python", "-c", program], gpus=1, memory="64Mi", restartPolicy="Never")
    spec = {"backoffLimit": 0, "ttlSecondsAfterFinished": 0, "template": {"spec": pod}}
    return lab.create(ref("batch/v1", "Job", name, namespace) | {"spec": spec})


def test_a_job_that_is_gone_at_once_is_remembered_for_its_owner_and_notified_once(lab, namespace, resource, tmp_path):
    with (
        Receiver() as receiver,
        Alertmanager(tmp_path, receiver) as alertmanager,
        Daemon(lab.kubeconfig, tmp_path, "-n", namespace) as first,
        Prometheus(tmp_path, [first.wait_ready()], alertmanager) as prometheus,
    ):
        prometheus.wait_ready()
        jobs = [submit(lab, namespace, code, program) for code, (program, _) in DEATHS.items()]

        def all_over():
            ended = [each["spec"]["outcome"] for each in records(lab, namespace)] == ["failed"] * len(jobs)
            return ended and not any(map(lab.get, jobs)) and not lab.pods(namespace)

        first.wait_for(all_over, "the jobs to fail and go", PATIENCE)
        first.kill()
        with Daemon(lab.kubeconfig, tmp_path, "-n", namespace, port=first.port) as second:
            second.wait_for(lambda: len(receiver.webhooks) >= len(jobs), "the notifications", PATIENCE)
            started = second.samples("process_start_time_seconds")[0].value
            heard = (
                f"count_over_time((jobwarden_incident_info and on () process_start_time_seconds >= {started})[5m:1s])"
            )
            prometheus.wait_for(lambda: prometheus.query(f"{heard} > 15"), "more rounds, in which nothing is sent")

    notified = [alert["labels"] for each in receiver.webhooks for alert in each["alerts"]]
    assert sorted((each["job_name"], each["code"]) for each in notified) == [(code, code) for code in DEATHS]
    owner = viewer(lab, namespace, tmp_path)
    for code, (_, line) in DEATHS.items():
        [incident] = json.loads(jobwarden(owner, "history", f"job/{code}", "-o", "json").stdout)["incidents"]
        assert (incident["rootCause"], incident["culprit"]["pod"].startswith(f"{code}-")) == (code, True)
        for told in (jobwarden(owner, "history").stdout, jobwarden(owner, "diagnose", f"job/{code}").stdout):
            assert (line in told, incident["culprit"]["pod"] in told) == (True, True), told
    with lab.namespace() as elsewhere:
        stranger = viewer(lab, elsewhere, tmp_path)
        assert jobwarden(stranger, "history").stdout == "No incidents are on record.\n"
        for scope in (["-A"], ["-n", namespace]):
            refused = jobwarden(stranger, "history", *scope)
            assert (refused.returncode, refused.stdout) == (2, "")
