"""Each manifest code, beside the sound jobs that look most like the faulty ones."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monitor.check import lint
from tests.check.written import (
    batch_job,
    indexed,
    job_set,
    manifest,
    mpi_job,
    pytorch_job,
    template,
    torch_runtime,
    train_job,
    volcano_job,
)

WAIT = "sleep 30; "
BY_INDEX = "torchrun --node-rank $(JOB_COMPLETION_INDEX)"
AFTER_WORKERS = {"dependsOn": {"name": ["worker"]}}
ACCELERATE = "accelerate launch --num_machines 1 --num_processes 2"
SLOTS = "slots-exceed-resources"
FOUR_GPUS = {"limits": {"nvidia.com/gpu": "4"}}


def with_mesh(manifest):
    manifest["spec"]["mpiReplicaSpecs"]["Worker"]["template"]["metadata"] = {
        "labels": {"sidecar.istio.io/inject": "true"}
    }
    return manifest


def worker_with(**fields):
    worker = template()
    worker["spec"]["containers"][0] |= fields
    return mpi_job("mpirun t", worker=worker)


def ray_job(*command):
    head = template()
    head["spec"]["containers"][0]["command"] = list(command)
    return manifest("ray.io/v1", "RayJob", {"entrypoint": "t", "rayClusterSpec": {"headGroupSpec": {"template": head}}})


SOUND = {
    "Volcano's mpi plugin brings svc": volcano_job(WAIT + "mpirun -H $VC_WORKER_HOSTS t", plugins={"mpi": []}),
    "KubeRay runs a whole command line": ray_job("python prepare.py"),
    "a generated name": batch_job(f"{BY_INDEX} --nnodes 3 --master-addr leader t.py")
    | {"metadata": {"generateName": "j-"}},
    "Accelerate on CPUs starts one process": batch_job(f"{ACCELERATE} --cpu t.py"),
    "mpirun fills its slots": mpi_job("mpirun -np 8 t", slots=4),
    "mpirun with no count": mpi_job("mpirun t", slots=4),
    "half a CPU for one rank": mpi_job("mpirun -np 2 t", worker=template(cpu="500m")),
    "CPUs in thousandths": mpi_job("mpirun -np 8 t", slots=4, worker=template(cpu="4000m")),
    "Intel MPI": mpi_job("mpirun -n 4 t", slots=2, mpiImplementation="Intel"),
    "two Neuron cores to a device": mpi_job(
        "mpirun t", slots=4, worker=template(gpus=2, resource="aws.amazon.com/neuron")
    ),
    "one torchrun on each worker": mpi_job("mpirun -np 2 torchrun --nproc-per-node 8 t.py", worker=template(gpus=8)),
    "elastic Horovod": mpi_job(
        "horovodrun -np 2 --min-np 1 --max-np 9 --host-discovery-script /etc/mpi/discover_hosts.sh t"
    ),
    "a script in the image": mpi_job("/opt/launch.sh"),
    "Volcano's host variable": volcano_job(WAIT + "mpirun -H $VC_WORKER_HOSTS -np $VC_WORKER_NUM t"),
    "a gang of the workers alone": volcano_job("mpirun -H $VC_WORKER_HOSTS t", master=AFTER_WORKERS, minAvailable=2),
    "torchrun from PET variables": pytorch_job("torchrun t.py", gpus=4, nprocPerNode="4"),
    "torchrun from RANK": pytorch_job("torchrun --nnodes 2 --node_rank $RANK --master_addr $MASTER_ADDR t.py\n"),
    "the operator overrides MASTER_ADDR": pytorch_job("python t.py", pod={"env": {"MASTER_ADDR": "localhost"}}),
    "hostNetwork with cluster DNS": pytorch_job(
        "torchrun t.py", pod={"hostNetwork": True, "dnsPolicy": "ClusterFirstWithHostNet"}
    ),
    "an indexed Job": batch_job(f"{BY_INDEX} --nnodes 2 --master-addr j-0.j t.py"),
    "a sweep": batch_job("torchrun --standalone t.py", pods=5),
    "a Job that joins another": batch_job(f"{BY_INDEX} --nnodes 3 --master-addr leader t.py"),
    "a program that spawns its ranks": batch_job(
        "python t.py", gpus=4, env={"WORLD_SIZE": "8", "MASTER_ADDR": "j-0.j"}
    ),
    "a group in each Job of a set": job_set(3, w=indexed(f"{BY_INDEX} --nnodes 2 --master-addr $(LEADER) t.py", 2)),
    "two steps of a set": job_set(
        a=indexed(f"{BY_INDEX} --nnodes 2 --master-addr j-a-0-0.j t.py", 2),
        b=indexed(f"{BY_INDEX} --nnodes 2 --master-addr j-b-0-0.j t.py", 2),
    ),
    "a TrainJob": train_job(numNodes=2, command=["torchrun", "t.py"], resourcesPerNode=FOUR_GPUS),
}

FAULTY = [
    (mpi_job("mpirun -np 16 t", slots=4), "error not-enough-slots: 2 workers × 4 slots = 8, but -np 16"),
    (mpi_job("mpirun -np ${N:-16} t\n", slots=4), "warning not-enough-slots: = 8, but -np 16"),
    (mpi_job("echo a=1 > ~/.openmpi/mca-params.conf\nmpirun -np 3 t"), "warning not-enough-slots: but -np 3"),
    (mpi_job("N=$(sed -n '$=' /etc/mpi/hostfile)\nmpirun -np $((N*2)) t"), "error not-enough-slots: but -np 4"),
    (
        pytorch_job("torchrun --nnodes 3 t.py", elasticPolicy={"minReplicas": 1, "maxReplicas": 4}),
        "warning world-size-mismatch: waits for 3 nodes",
    ),
    (mpi_job("mpirun -np 4 t", workers="two"), "error invalid-spec: replicas is not a whole number"),
    (mpi_job("mpirun t") | {"metadata": {}}, "warning invalid-spec: no metadata.name"),
    (worker_with(args=["--epochs", 3]), "warning invalid-spec: as text"),
    (worker_with(env=[{"name": "DEBUG", "value": True}]), "warning invalid-spec: as text"),
    (worker_with(resources={"limits": {"nvidia.com/gpus": 1}}), "warning invalid-spec: not the name"),
    (worker_with(resources={"requests": {"nvidia.com/gpu": 1}}), "warning invalid-spec: no limit"),
    (
        worker_with(resources={"requests": {"amd.com/gpu": 2}, "limits": {"amd.com/gpu": 1}}),
        "error invalid-spec: is 2 and their limit 1",
    ),
    (
        worker_with(resources={"requests": {"memory": "1Gi"}, "limits": {"memory": "1G"}}),
        "error invalid-spec: above its limit",
    ),
    (mpi_job("sleep infinity\nmpirun -np 3 t.py"), "warning not-enough-slots: but -np 3"),
    (mpi_job("mpirun -np 3 hostname\npython t.py"), "warning not-enough-slots: but -np 3"),
    (mpi_job("test -d /data || exit 1\nmpirun -np 3 t.py"), "error not-enough-slots: but -np 3"),
    (
        manifest("batch/v1", "Job", {"template": template("t $(JOB_COMPLETION_INDEX)", 1, restartPolicy="Never")}),
        "warning bad-launch-command: only an Indexed Job",
    ),
    (volcano_job(WAIT + "mpirun -H $VC_WORKER_HOSTS t", plugins={}), "warning bad-launch-command: svc plugin"),
    (mpi_job("mpirun -N 2 t"), "error not-enough-slots: 2 ranks on each worker, which has 1 slot"),
    (mpi_job("mpirun -N 1 -np 3 t"), "error not-enough-slots: 2 workers × 1 rank on each = 2"),
    (mpi_job("horovodrun -np 3 -H j-worker-0:1,j-worker-1:1,j-worker-2:1 t"), "error not-enough-slots: worker 2"),
    (volcano_job(WAIT + "mpirun -H $VC_WORKER_HOSTS -np 4 t"), "error not-enough-slots: 2 workers × 1 slot = 2"),
    (volcano_job(WAIT + "mpirun -host $VC_WORKER_HOSTS -np 4 t"), "warning not-enough-slots: but -np 4"),
    (train_job(numProcPerNode=8, resourcesPerNode=FOUR_GPUS), f"warning {SLOTS}: 8 ranks but only 4 GPUs"),
    (mpi_job("mpirun python t", slots=4, worker=template(gpus=2)), f"error {SLOTS}: 4 ranks but only 2 GPUs"),
    (mpi_job("mpirun gmx_mpi", slots=4, worker=template(gpus=2)), f"warning {SLOTS}: 4 ranks but only 2 GPUs"),
    (batch_job("torchrun --nproc-per-node 2 t.py", env={"CUDA_MPS_PIPE_DIRECTORY": "/m"}), f"warning {SLOTS}: 1 GPU"),
    (batch_job(f"{ACCELERATE} t.py"), f"warning {SLOTS}: 2 ranks but only 1 GPU"),
    (batch_job(f"{ACCELERATE} --multi_gpu --fp8_backend te t.py"), f"error {SLOTS}: 2 ranks but only 1 GPU"),
    (mpi_job("mpirun -N 2 t", slots=4, worker=template(gpus=2)), f"warning {SLOTS}: 4 slots but only 2 GPUs"),
    (mpi_job("/launch.sh", slots=4, worker=template(gpus=2)), f"warning {SLOTS}: 4 slots but only 2 GPUs"),
    (mpi_job("mpirun t", slots=4, worker=template(cpu="1500m")), f"warning {SLOTS}: 4 ranks but only 1.5 CPUs"),
    (mpi_job("mpirun -np 4 --oversubscribe t.py"), f"error {SLOTS}: 2 ranks but only 1 GPU"),
    (mpi_job("mpirun -n 4 t.py", mpiImplementation="MPICH"), f"error {SLOTS}: 2 ranks but only 1 GPU"),
    (mpi_job("mpirun -hostfile /own -np 4 t"), f"warning {SLOTS}: 4 ranks, but the whole job has 2 GPUs"),
    (
        pytorch_job("torchrun t.py", gpus=2, nprocPerNode="4", pod={"resource": "amd.com/gpu"}),
        f"error {SLOTS}: only 2 GPUs",
    ),
    (batch_job("torchrun --nproc-per-node 2 t.py", resource="nvidia.com/mig-1g.5gb"), f"error {SLOTS}: 1 MIG device"),
    (batch_job("deepspeed --num_gpus 8 t.py", pods=1, gpus=4), f"error {SLOTS}: 8 ranks but only 4 GPUs"),
    (pytorch_job("bash train.sh", gpus=2, nprocPerNode="4"), f"warning {SLOTS}: 4 ranks but only 2 GPUs"),
    (pytorch_job("torchrun t.py", gpus=0, pod={"cpu": 2}), f"advice {SLOTS}: each CPU of the node"),
    (train_job(numProcPerNode=8, command=["torchrun", "t.py"], resourcesPerNode=FOUR_GPUS), f"error {SLOTS}: 8 ranks"),
    (mpi_job("mpirun -np 4 t", slots=4), "warning idle-resources: 4 ranks on 1 of 2 worker pods"),
    (mpi_job("mpirun t", worker=template(gpus=4)), "warning idle-resources: 4 GPUs and at most 1 rank"),
    (mpi_job("", launcher=template("mpirun t", gpus=1)), "warning idle-resources: launcher role holds 1 GPU"),
    (volcano_job(WAIT + "mpirun -np 2 t"), "warning idle-resources: no hosts"),
    (volcano_job(WAIT + "mpirun -hostfile /etc/volcano/worker.host -np 2 t"), "warning idle-resources: 1 of 2 workers"),
    (
        pytorch_job("torchrun --nnodes 3 t.py"),
        "error world-size-mismatch: 3 nodes, but the job has 1 master + 1 worker = 2",
    ),
    (pytorch_job("torchrun --nnodes 1 t.py"), "warning world-size-mismatch: each trains alone"),
    (pytorch_job("torchrun t.py", 2, master="torchrun --nnodes 2 t.py"), "error world-size-mismatch: wait for more"),
    (pytorch_job("torchrun --node-rank 0 t.py"), "error world-size-mismatch: 2 pods have node rank 0"),
    (pytorch_job("python t.py", gpus=2, nprocPerNode="2"), "warning world-size-mismatch: WORLD_SIZE is 4"),
    (batch_job("torchrun --nnodes 2 --master-addr j-0.j t.py"), "error world-size-mismatch: 2 pods have node rank 0"),
    (batch_job(f"{BY_INDEX} --nnodes 4 --master-addr j-0.j t.py"), "error world-size-mismatch: waits for 4 nodes"),
    (batch_job("torchrun --nnodes 2 --master-addr j-0.j t.py", 1), "warning world-size-mismatch: waits for 2 nodes"),
    (batch_job(f"{BY_INDEX} --nnodes 2 t.py"), "error master-addr-mismatch: loopback"),
    (pytorch_job("torchrun --standalone t.py"), "error master-addr-mismatch: worker pods are given a loopback"),
    (pytorch_job("torchrun --master_addr $(hostname) t.py\n"), "error master-addr-mismatch: own host name"),
    (pytorch_job("export MASTER_ADDR=127.0.0.1\npython t.py"), "error master-addr-mismatch: loopback"),
    (
        pytorch_job("torchrun t.py", master="torchrun --master-addr localhost t.py"),
        "advice master-addr-mismatch: loopback",
    ),
    (pytorch_job("torchrun --master-port 1 t.py", master="torchrun t.py"), "error master-addr-mismatch: port 23456"),
    (pytorch_job("torchrun --master-addr old-master-0 t.py"), "warning master-addr-mismatch: not one of this job's"),
    (pytorch_job("torchrun t.py", pod={"hostNetwork": True}), "warning master-addr-mismatch: hostNetwork"),
    (batch_job(f"{BY_INDEX} --nnodes 2 --master-addr j-0.svc t.py"), "warning master-addr-mismatch: subdomain"),
    (
        volcano_job("mpirun -H $VC_WORKER_HOSTS t", master=AFTER_WORKERS),
        "error gang-deadlock: 3 pods at once, but only 2",
    ),
    (volcano_job(WAIT + "mpirun -H $VC_WORKER_HOSTS t", minAvailable=4), "error gang-deadlock: the job has only 3"),
    (mpi_job("mpirun t", runPolicy={"schedulingPolicy": {"minAvailable": 3}}), "error gang-deadlock: only 2"),
    (mpi_job("mpirun t", launcherCreationPolicy="AtStartup"), "advice launcher-race: without waiting"),
    (volcano_job("mpirun -H $VC_WORKER_HOSTS t"), "advice launcher-race: without waiting"),
    (mpi_job("mpirun --mca a=b -np 2 t"), "error bad-launch-command: swallows -np"),
    (mpi_job("a || mpirun --mca a=b -np 2 t\n"), "warning bad-launch-command: swallows -np"),
    (pytorch_job("python t.py", gpus=2, pod={"shm": False}), "advice shm-too-small: 64 MiB"),
    (with_mesh(mpi_job("mpirun t")), "warning sidecar-interference: intercepts"),
    (mpi_job("mpirun t", mpiImplementation="Other"), "error invalid-spec: implementation"),
]


def findings(manifest):
    return lint(manifest, [torch_runtime()]).findings


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_job_has_no_finding(name):
    assert [finding.message for finding in findings(SOUND[name])] == []


@pytest.mark.parametrize(("manifest", "expected"), FAULTY, ids=[expected for _, expected in FAULTY])
def test_a_fault_is_the_only_kind_of_finding(manifest, expected):
    heading, words = expected.split(": ")
    found = findings(manifest)
    assert {f"{finding.severity} {finding.code}" for finding in found} == {heading}
    assert any(words in finding.message for finding in found)
    assert all(finding.help and finding.path for finding in found)


def test_the_work_on_one_job_is_bounded_however_many_roles_it_has():
    script = "a b c d e f g h\n" * 2200 + "torchrun --standalone t.py"
    linted = lint(job_set(**{f"r{n}": indexed(f"{script} {n}", 1) for n in range(10)}))
    assert linted.past_limits == ("the job is past the limit of 120,000 steps to follow all its commands",)


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


ABSURD = [None, True, 0, -1, 10**9, 10**30, 1.5, float("nan"), "", "x", "1e999", "a.b c", [], [None], {}, {"a": 1}]


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.data())
def test_an_absurd_field_raises_nothing(data):
    manifest = copy.deepcopy(data.draw(st.sampled_from([*SOUND.values(), *(each for each, _ in FAULTY)])))
    *parents, last = data.draw(st.sampled_from(list(places(manifest))))
    parent = manifest
    for key in parents:
        parent = parent[key]
    parent[last] = data.draw(st.sampled_from(ABSURD))

    linted = lint(manifest, [torch_runtime()])

    assert linted is None or all(finding.message for finding in linted.findings)
