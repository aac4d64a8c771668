"""Mistakes that only an operator's own behaviour shows, each beside the sound jobs that look most like it."""

import pytest
from msgspec.structs import replace

from monitor.check import lint
from monitor.diagnosis.manifest import check_job
from monitor.kinds import read_manifest
from monitor.model.objects import Container, Pod, PodSpec
from tests.check.written import (
    batch_job,
    indexed,
    job_set,
    manifest,
    mpi_job,
    pytorch_job,
    template,
    train_job,
)

COMMAND, SLOTS, ADDRESS = "bad-launch-command", "slots-exceed-resources", "master-addr-mismatch"
SSHD = "/usr/sbin/sshd -De"


def headings(job, *context):
    return [f"{each.severity} {each.code}" for each in lint(job, context).findings if each.severity != "advice"]


def mpi_runtime(labelled, launcher_is_node):
    def entry(name, command):
        labels = {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"} if name in labelled else {}
        pods = {"metadata": {"labels": labels}, "spec": {"template": template(command, name="node")}}
        return {"name": name, "template": pods}

    jobs = {"replicatedJobs": [entry("launcher", ""), entry("node", SSHD)]}
    spec = {"mlPolicy": {"mpi": {"runLauncherAsNode": launcher_is_node}}, "template": {"spec": jobs}}
    return manifest("trainer.kubeflow.org/v1alpha1", "ClusterTrainingRuntime", spec) | {"metadata": {"name": "torch"}}


@pytest.mark.parametrize(
    ("labelled", "launcher_is_node", "command", "expected"),
    [
        (["launcher"], True, "mpirun python t.py", []),
        (["launcher", "node"], True, "", []),
        (["launcher", "node"], True, "mpirun python t.py", [f"error {COMMAND}"]),
        (["launcher", "node"], True, "bash run.sh", [f"warning {COMMAND}"]),
        (["launcher"], False, "bash run.sh", [f"warning {SLOTS}"]),
    ],
)
def test_what_a_train_job_lays_over_an_mpi_runtime(labelled, launcher_is_node, command, expected):
    job = train_job(numNodes=2, command=command.split(), resourcesPerNode={"limits": {"nvidia.com/gpu": 1}})
    assert headings(job, mpi_runtime(labelled, launcher_is_node)) == expected


@pytest.mark.parametrize(
    ("worker", "version", "expected"),
    [
        ("sleep infinity", "v2beta1", [f"warning {COMMAND}"]),
        ("python t.py", "v2beta1", [f"warning {COMMAND}"]),
        ("service ssh start; sleep infinity\n", "v2beta1", []),
        ("/start.sh", "v2beta1", []),
        ("sleep infinity", "v1", []),  # it reaches them with kubectl exec
    ],
)
def test_workers_need_an_ssh_server(worker, version, expected):
    job = mpi_job("mpirun t", worker=template(worker, gpus=1)) | {"apiVersion": f"kubeflow.org/{version}"}
    del job["spec"]["launcherCreationPolicy"]
    assert headings(job) == expected


def ray_job(entrypoint="python t.py", **spec):
    cluster = {"headGroupSpec": {"template": template()}}
    return manifest("ray.io/v1", "RayJob", {"entrypoint": entrypoint, "rayClusterSpec": cluster, **spec})


@pytest.mark.parametrize(
    ("entrypoint", "spec", "severity"),
    [
        ("cd /app && python t.py", {}, "error"),
        ("pip install x; bash run.sh", {}, "error"),
        ("python a.py\npython b.py\n", {}, "error"),
        ("python t.py && aws s3 sync a b", {}, "warning"),
        ("python a.py && python b.py", {"submissionMode": "SidecarMode"}, "warning"),
        ("python a.py && python b.py", {"submissionMode": "HTTPMode"}, None),
        ("python a.py && python b.py", {"submitterPodTemplate": template("submit")}, None),
        ("bash -c 'python a.py && python b.py'", {}, None),
        ("python t.py \\\n  --out $(python name.py) 2>&1 | tee log && echo done\n", {}, None),
        ('python -c "import ray; ray.init()"', {}, None),
    ],
)
def test_only_the_first_command_of_an_entrypoint_is_submitted(entrypoint, spec, severity):
    assert headings(ray_job(entrypoint, **spec)) == ([f"{severity} {COMMAND}"] if severity else [])


def test_a_submitter_with_no_shell_passes_the_whole_entrypoint_on():
    spec = PodSpec((Container("s", command=("ray", "job", "submit")),), "s")
    pod = Pod("default", "j-abcde", "uid", spec, role="submitter", index=0, leader=True)
    assert check_job(replace(read_manifest(ray_job("cd a && python t.py")), pods=(pod,))).findings == ()


@pytest.mark.parametrize(
    ("written", "claim"),
    [
        ("pip:\n  - a\n env_vars: {}", "line 3 of runtimeEnvYAML"),
        ("pip: [a] env_vars: {}", "line 1 of runtimeEnvYAML"),
        ("eyJwaXAiOiBbXX0=", "no mapping"),
        ({"pip": ["a"]}, "is not text, so the API server"),
        ("env_vars:\n  NCCL_DEBUG: INFO\n  N: 1", '"N" in runtimeEnvYAML is not text'),
        ("env_vars: [A=b]", "env_vars in runtimeEnvYAML is no mapping"),
        ('{"pip": ["a"], "env_vars": {"N": "1"}}', None),
        ("pip: [a]\npip: [b]", None),
        ("", None),
    ],
)
def test_the_runtime_environment_must_be_what_ray_takes(written, claim):
    findings = lint(ray_job(runtimeEnvYAML=written)).findings
    assert [(each.severity, claim in each.message) for each in findings] == ([("error", True)] if claim else [])


def volcano(command, plugins=("svc",), others=(), **pod):
    tasks = [{"name": name, "replicas": 1, "template": template(command, 1, **pod)} for name in ("master", "worker")]
    tasks += [{"name": "extra", "replicas": 1, "template": each} for each in others]
    return manifest("batch.volcano.sh/v1alpha1", "Job", {"plugins": {name: [] for name in plugins}, "tasks": tasks})


def c10d(address):
    return f"torchrun --nnodes=2 --rdzv-backend=c10d --rdzv-endpoint={address}:29400 t.py"


@pytest.mark.parametrize(
    ("job", "fix"),
    [
        (volcano(c10d("j-master-0")), "write j-master-0.j"),
        (volcano("bash run.sh", env={"MASTER_ADDR": "j-master-0"}), "write j-master-0.j"),
        (volcano(c10d("j-master-0.svc")), "write j-master-0.j"),
        (volcano(c10d("j-master-0.j"), plugins=()), "add svc: [] to plugins"),
        (volcano(c10d("j-chief-0.j")), "the master's name"),
        (volcano(c10d("old-master-0.old")), "the master's name"),
        (job_set(w=indexed(c10d("j-w-0-0"), 2)), "write j-w-0-0.j"),
        (batch_job(c10d("j-0")), "write j-0.j"),
        (batch_job(c10d("j-0.j"), subdomain=""), "headless Service"),
        (volcano(c10d("j-master-0.j.ml.svc.cluster.local")), None),
        (volcano(c10d("j-master-0"), dnsConfig={"searches": ["j.ml.svc.cluster.local"]}), None),
        (volcano(c10d("j-master-0.own"), subdomain="own"), None),
        (volcano(c10d("etcd.tools")), None),
        (job_set(w=indexed(c10d("j-w-0-0.j"), 2)), None),
        (pytorch_job(c10d("j-master-0")), None),  # its operator makes a Service for each pod
    ],
)
def test_a_pods_name_resolves_only_under_its_service(job, fix):
    assert set(headings(job)) == ({f"warning {ADDRESS}"} if fix else set())
    assert all(fix in finding.help for finding in lint(job).findings if finding.code == ADDRESS)


@pytest.mark.parametrize(
    ("side", "plugins"),
    [
        (template("tensorboard --logdir /runs"), ["svc"]),
        (template("pip install x && exec python -m tensorboard.main --logdir /runs 2>&1\n"), ["svc"]),
        ({"spec": {"containers": [{"name": "main", "image": "quay.io/coreos/etcd:v3"}]}}, ["svc"]),
        (template("python dashboard.py"), ["pytorch"]),
    ],
)
def test_a_side_task_is_no_rank(side, plugins):
    command = c10d("j-master-0.j")
    assert headings(volcano(command, plugins, [side])) == []
    finding = lint(volcano(command.replace("nnodes=2", "nnodes=3"), plugins, [side])).findings[0]
    assert (finding.severity, finding.code) == ("error", "world-size-mismatch")
    assert "3 counts extra, where no rank runs" in finding.message


def test_a_task_that_trains_beside_its_tensorboard_is_a_rank():
    job = read_manifest(volcano("python t.py", others=[template("tensorboard --logdir . & python t.py\n")]))
    assert job.role("extra").trains


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("python -m torchrun t.py", [f"error {COMMAND}"]),
        ("python3 -u -m accelerate launch t.py", [f"error {COMMAND}"]),
        ("python deepspeed t.py", [f"error {COMMAND}"]),
        ("python torch.distributed.launch t.py", [f"error {COMMAND}"]),
        ("python -m torch.distributed.torchrun t.py", [f"error {COMMAND}"]),
        ("python /opt/bin/torchrun t.py", []),
        ("python -m pip install deepspeed; torchrun --nproc-per-node=4 t.py", []),
        ("CUDA_VISIBLE_DEVICES=0,1 torchrun --nproc-per-node=4 t.py", [f"error {SLOTS}"]),
        ("export HIP_VISIBLE_DEVICES=0; mpirun -np 4 python t.py", [f"error {SLOTS}"]),
        ("accelerate launch --num_machines 1 --num_processes 4 --gpu_ids 0,1 t.py", [f"error {SLOTS}"]),
        ("CUDA_VISIBLE_DEVICES=${GPUS:-0} torchrun --nproc-per-node=4 t.py", [f"warning {SLOTS}"]),
        ("CUDA_VISIBLE_DEVICES=0,1,2,3 torchrun --nproc-per-node=4 t.py", []),
        ("CUDA_VISIBLE_DEVICES=$(pick) torchrun --nproc-per-node=4 t.py", []),
        ("CUDA_VISIBLE_DEVICES=0 python prepare.py; torchrun --nproc-per-node=4 t.py", []),
    ],
)
def test_a_launcher_must_be_reached_and_see_its_devices(command, expected):
    assert headings(batch_job(f"{command}\n", pods=1, gpus=4)) == expected


@pytest.mark.parametrize(("flag", "expected"), [("-x CUDA_VISIBLE_DEVICES=0", [f"error {SLOTS}"]), ("", [])])
def test_workers_get_a_device_list_only_through_mpiruns_flag(flag, expected):
    job = mpi_job(f"CUDA_VISIBLE_DEVICES=0 mpirun {flag} python t.py\n", slots=2)
    assert headings(job) == expected


def test_a_wrapped_jobs_pods_are_named_after_the_job_inside():
    spec = {"components": [{"template": volcano(c10d("j-master-0.j"))}]}
    wrapper = manifest("workload.codeflare.dev/v1beta2", "AppWrapper", spec) | {"metadata": {"name": "other"}}
    assert lint(wrapper).findings == ()
