"""What we say of a command line's ranks is what real Open MPI and real torchrun do with it.

Each table runs in one pod. mpirun reaches its hosts through an agent that starts the real daemon locally, under the
host's name, so the mapping is Open MPI's own.
"""

import json
import re
import shlex

import pytest

from monitor.launch import read_launch
from monitor.model.objects import Container
from tests.support.lab import pod_spec
from tests.support.processes import wait_for

FILES = {
    "/tmp/even": "a slots=2\nb slots=2\nc slots=2\n",
    "/tmp/uneven": "a slots=4\nb slots=1\n# spare\nc slots=2\n",
    "/tmp/bare": "a\nb\nc",
    "/tmp/twice": "a\nb\na\nb\n",
}
DEFAULT_HOSTFILE = "export OMPI_MCA_orte_default_hostfile=/tmp/even; "
MPIRUN = [
    "mpirun --hostfile /tmp/even -np 2 /tmp/rank",
    "mpirun --hostfile /tmp/even -np 5 /tmp/rank",
    "mpirun --hostfile /tmp/even /tmp/rank",
    "mpirun --hostfile /tmp/even -np 7 /tmp/rank",
    "mpirun -machinefile /tmp/uneven -n 6 -map-by slot /tmp/rank",
    "mpirun --hostfile /tmp/even -np 4 --map-by node /tmp/rank",
    "mpirun --hostfile /tmp/uneven -np 6 --map-by node /tmp/rank",
    "mpirun --hostfile /tmp/even -np 8 --oversubscribe /tmp/rank",
    "mpirun --hostfile /tmp/uneven -np 11 --map-by slot:OVERSUBSCRIBE /tmp/rank",
    "mpirun --hostfile /tmp/even -np 8 --map-by node -mca rmaps_base_oversubscribe 1 /tmp/rank",
    "mpirun --hostfile /tmp/even -N 1 /tmp/rank",
    "mpirun --hostfile /tmp/even -npernode 2 -np 3 /tmp/rank",
    "mpirun --hostfile /tmp/even -npernode 3 /tmp/rank",
    "mpirun --hostfile /tmp/even -npernode 1 -np 4 /tmp/rank",
    "mpirun --hostfile /tmp/even --map-by ppr:2:node /tmp/rank",
    "mpirun --hostfile /tmp/bare --pernode /tmp/rank",
    "mpirun --hostfile /tmp/bare -np 3 --map-by node /tmp/rank",
    "mpirun --hostfile /tmp/twice -np 4 /tmp/rank",
    "mpirun --hostfile /tmp/bare -mca orte_set_default_slots 3 -np 4 /tmp/rank",
    "mpiexec --host a,b -np 3 /tmp/rank",
    "mpiexec --host a,b,a /tmp/rank",
    "mpiexec -H a:3,b:2 -np 4 /tmp/rank",
    "mpiexec -H a -H b:2 -np 3 /tmp/rank",
    "mpiexec -H a,b -N 2 /tmp/rank",
    "mpiexec -H a,b --mca routed=direct -np 2 /tmp/rank",
    "mpiexec -H a,b '-np 2' /tmp/rank",
    DEFAULT_HOSTFILE + "mpirun -np 3 /tmp/rank",
    DEFAULT_HOSTFILE + "mpirun -np 7 /tmp/rank",
    DEFAULT_HOSTFILE + "mpirun --hostfile /tmp/twice -np 4 /tmp/rank",
    DEFAULT_HOSTFILE + "mpirun -H a:2,b:2 -np 4 /tmp/rank",
    DEFAULT_HOSTFILE + "mpirun -H a:4,b:4 -np 8 /tmp/rank",
    DEFAULT_HOSTFILE + "mpirun -H a,b -np 4 /tmp/rank",
    DEFAULT_HOSTFILE + "mpirun -H a,b -np 2 /tmp/rank",
    "mpirun --hostfile /tmp/even -H a,b -np 4 /tmp/rank",
    "mpirun --hostfile /tmp/even --np 4 --map-by node /tmp/rank",
    "mpirun --hostfile /tmp/even -np 4 --map-by socket /tmp/rank",
    "mpirun --hostfile /tmp/even -np 2 -np 4 /tmp/rank",
    "mpirun --hostfile /tmp/even -N 2 --map-by node /tmp/rank",
    "mpirun --hostfile /tmp/even -N 2 -np 4 --map-by slot /tmp/rank",
    "mpirun --hostfile /tmp/even -npernode 3 --oversubscribe /tmp/rank",
    "mpirun --hostfile /tmp/even -np 0 /tmp/rank",
    "mpirun --hostfile /tmp/even -np 4x /tmp/rank",
    "mpirun --hostfile /tmp/even -np 2 --mca routed=direct --mca btl self /tmp/rank",
    'H=`cat /tmp/bare | tr "\\n" ","`; mpiexec --host ${H} -np 3 /tmp/rank',
    "H=$(sed 's/$/:2/' /tmp/bare | paste -sd,); N=2; mpirun -H $H \\\n -np $((N * 2 + 1)) /tmp/rank",
    'for h in $(cat /tmp/bare); do echo "$h slots=3"; done > /tmp/made; mpirun -hostfile /tmp/made -np 7 /tmp/rank',
]
AGENT = """#!/bin/sh
export HOST_NAME=$1 TMPDIR=$(mktemp -d)
shift
exec sh -c "$*"
"""
RANK = '#!/bin/sh\necho "rank $OMPI_COMM_WORLD_RANK on $HOST_NAME"\n'
OPEN_MPI_SETTINGS = {
    "ALLOW_RUN_AS_ROOT": "1",
    "ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "MCA_plm_rsh_agent": "/tmp/agent",
    "MCA_plm_rsh_no_tree_spawn": "1",
    "MCA_opal_if_do_not_resolve": "1",
    "MCA_hwloc_base_binding_policy": "none",
    "MCA_rtc": "^hwloc",
}

OPERATOR_ENV = {
    "PET_NNODES": "3",
    "PET_NPROC_PER_NODE": "2",
    "PET_NODE_RANK": "1",
    "PET_MASTER_ADDR": "job-master-0",
    "PET_MASTER_PORT": "23456",
}
TORCHRUN = [
    ("t.py", {}),
    ("t.py", {"MASTER_ADDR": "ignored", "WORLD_SIZE": "8", "RANK": "3"}),
    ("t.py", OPERATOR_ENV),
    ("--nproc_per_node 4 --nnodes=2 --master-addr other t.py", OPERATOR_ENV),
    ("--nproc-per-node=2 --nproc-per-node=3 t.py --nnodes=5 --nproc-per-node=9", {}),
    ("--nproc_per 3 --nnode 2 --node_rank 1 --master_addr m --master_port 1234 t.py", {}),
    ("--nnodes 1:4 --rdzv-backend c10d --rdzv-endpoint host:500 --master-addr ignored -m pkg.train", {}),
    ("--nnodes 2 --rdzv_endpoint host:500 --master_addr ignored t.py", {}),
    ("t.py", {"PET_NNODES": "2:2", "PET_RDZV_BACKEND": "c10d", "PET_RDZV_ENDPOINT": "job-worker-0:23456"}),
    ("t.py", {"PET_STANDALONE": ""}),
    ("--nnodes two t.py", {}),
    ("--nnodes 4:2 t.py", {}),
    ("--nproc-per-node= t.py", {}),
    ("--nnodes --nproc-per-node 2 t.py", {}),
    ("--nproc_per_nodes 2 t.py", {}),
    ("--nnodes 2 --node-rank $RANK t.py", {}),
    ("--nnodes 2", {}),
]
# Each is the command lines of one group's nodes, which really meet and start their ranks.
TORCHRUN_GROUPS = [
    ["--standalone --nproc-per-node 3"],
    [f"--nnodes 2 --nproc_per_node 2 --node_rank {node} --master_port 29611" for node in (0, 1)],
]
TORCHRUN_PROBE = """
import json, os, sys
from torch.distributed import run

def in_child(env, action):
    sys.stdout.flush()
    if pid := os.fork():
        return pid
    os.environ.update(env)
    try:
        action()
    finally:
        sys.stdout.flush()
        os._exit(0)

def describe(number, words):
    config = run.config_from_args(run.parse_args(words))[0]
    nodes, rank = [config.min_nodes, config.max_nodes], config.rdzv_configs.get("rank")
    endpoint = config.rdzv_endpoint.replace(":None", ":29500")  # new releases fill the default in later
    print("config", number, json.dumps([nodes, config.nproc_per_node, config.rdzv_backend, endpoint, rank]))

lines, groups = json.loads(sys.argv[1])
for number, (words, env) in enumerate(lines):
    os.waitpid(in_child(env, lambda: describe(number, words)), 0)
for number, group in enumerate(groups):
    report = lambda node: ["--no-python", "sh", "-c", f"echo group {number} node {node} rank $RANK of $WORLD_SIZE"]
    for pid in [in_child({}, lambda: run.main(words + report(node))) for node, words in enumerate(group)]:
        os.waitpid(pid, 0)
"""


def start(lab, namespace, name, command, env, mounts=None):
    spec = pod_spec(command, mounts=mounts, restartPolicy="Never")
    spec["containers"][0]["env"] += [{"name": name, "value": value} for name, value in env.items()]
    return lab.create(
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "namespace": namespace}, "spec": spec}
    )


def output_of(lab, pod):
    wait_for(lambda: lab.get(pod)["status"]["phase"] in ("Succeeded", "Failed"), "the table to run", timeout=280)
    return lab.read_log(pod)


def verbatim(text):
    """Keep the kubelet from expanding $(VAR)."""
    return text.replace("$", "$$")


@pytest.fixture(scope="module")
def mpirun_output(lab, namespace):
    files = FILES | {"/tmp/agent": AGENT, "/tmp/rank": RANK}
    script = [f"printf %s {shlex.quote(text)} > {path}; chmod +x {path}" for path, text in files.items()]
    script += [f"echo '=== {number}'; sh -c {shlex.quote(line)} 2>&1" for number, line in enumerate(MPIRUN)]
    env = {f"OMPI_{name}": value for name, value in OPEN_MPI_SETTINGS.items()}
    pod = start(lab, namespace, "mpirun-table", ["sh", "-c", verbatim("\n".join(script))], env)
    return re.split(r"=== \d+\n", output_of(lab, pod))[1:]


@pytest.fixture(scope="module")
def torchrun_output(lab, namespace):
    lines = [(line.split(), env) for line, env in TORCHRUN]
    table = json.dumps([lines, [[line.split() for line in group] for group in TORCHRUN_GROUPS]])
    command = ["python3", "-c", verbatim(TORCHRUN_PROBE), verbatim(table)]
    env = {"PYTHONPATH": "/opt/torch", "OMP_NUM_THREADS": "1"}
    return output_of(lab, start(lab, namespace, "torchrun-table", command, env, {"/opt/torch": lab.torch()}))


@pytest.mark.parametrize("line", MPIRUN)
def test_mpirun_places_ranks_where_we_say_or_refuses_as_we_say(mpirun_output, line):
    output = mpirun_output[MPIRUN.index(line)]
    real = [host for _, host in sorted((int(rank), host) for rank, host in re.findall(r"rank (\d+) on (\w+)", output))]
    launch = read_launch(Container("main", command=("sh", "-c", line)), files=FILES)

    assert [launch.hosts[host].name for host in launch.placement or ()] == real, output
    if real:
        assert launch.ranks == len(real)
    else:
        refused_for_room = re.search("not enough slots|more processes than|conflicting", output)
        assert bool(refused_for_room) != any(fault.fatal for fault in launch.faults), output


@pytest.mark.parametrize(("line", "env"), TORCHRUN, ids=[f"{line} {' '.join(env)}".strip() for line, env in TORCHRUN])
def test_torchrun_reads_flags_and_variables_as_we_do(torchrun_output, line, env):
    real = re.search(rf"^config {TORCHRUN.index((line, env))} (.*)", torchrun_output, re.MULTILINE)
    launch = read_launch(Container("main", command=("torchrun", *line.split()), env=tuple(env.items())))

    assert any(fault.fatal for fault in launch.faults) == (real is None), torchrun_output
    if real:
        endpoint = f"{launch.master_addr}:{launch.master_port}"
        assert [list(launch.nnodes), launch.nproc, launch.backend, endpoint, launch.node_rank] == json.loads(real[1])


@pytest.mark.parametrize("group", TORCHRUN_GROUPS, ids=lambda group: group[0])
def test_torchrun_starts_the_ranks_that_we_count_on_each_node(torchrun_output, group):
    expected = set()
    for node, line in enumerate(group):
        launch = read_launch(Container("main", command=("torchrun", *line.split(), "t.py")))
        first, size = (launch.node_rank or 0) * launch.nproc, launch.nnodes[0] * launch.nproc
        expected |= {f"node {node} rank {rank} of {size}" for rank in range(first, first + launch.nproc)}

    assert set(re.findall(rf"group {TORCHRUN_GROUPS.index(group)} (node .*)", torchrun_output)) == expected
