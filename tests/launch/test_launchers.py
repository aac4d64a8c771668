"""Each launcher's flags. tests/e2e/test_launch_agreement.py holds mpirun and torchrun to the real programs."""

import shlex

import pytest

from monitor.launch import read_command
from monitor.model.objects import Container

FILES = {"/open": "a slots=2\nb slots=2\n", "/hydra": "a:2\nb:2\n", "/bare": "a\nb"}


def command(line, env=None, **fields):
    container = Container("main", command=tuple(shlex.split(line)), env=tuple((env or {}).items()), **fields)
    return read_command(container, files=FILES)


def placed(line, env=None):
    launch = command(line, env).launch
    return None if launch.placement is None else "".join(launch.hosts[host].name for host in launch.placement)


@pytest.mark.parametrize(
    ("line", "env", "hosts_by_rank"),
    [
        ("mpirun -np 3 t", {"OMPI_MCA_orte_default_hostfile": "/open"}, "aab"),
        ("mpirun -hostfile /open --map-by node t", {}, "abab"),
        ("mpirun -hostfile /open -np 5 t", {}, None),
        ("mpirun -hostfile /open -np 5 t", {"OMPI_MCA_rmaps_base_oversubscribe": "1"}, "aaabb"),
        ("mpirun -hostfile /bare -np 2 t", {}, None),
        ("mpirun -hostfile /open --map-by ppr:1:socket t", {}, None),
        ("mpirun -hostfile /open -np 1 one : -np 3 other", {}, None),
        ("mpirun -hostfile /open --flag-of-the-future -np 2 t", {}, None),
        ("mpirun -n 5 t", {"HYDRA_HOST_FILE": "/hydra"}, "aabba"),
        ("mpirun -n 4 t", {"I_MPI_HYDRA_HOST_FILE": "/hydra", "I_MPI_PERHOST": "1"}, "abab"),
        ("mpiexec -f /bare -ppn 3 -genv A=b -genv C d t", {}, "aaabbb"),
        ("mpiexec.hydra -hosts a,b,a -ppn 1 t", {}, "aba"),
        ("mpiexec.hydra -hosts a:1,b:2 -n 3 t", {}, "abb"),
        ("horovodrun -np 3 -H a:2,b:2 python t.py", {}, "aab"),
        ("horovodrun --num-proc=4 --hostfile /open --gloo python t.py", {}, "aabb"),
        ("horovodrun -np 2 --autotune-warmup-samples 3 -prefix-timestamp -H a:1,b:1 python t.py", {}, "ab"),
        ("mpiexec -usize SYSTEM -hostlist a,b -ppn 1 t", {}, "ab"),
        ("sh -c 'mpirun -H a,b t \\\n'", {}, "ab"),
        ("deepspeed --hostfile /open t.py", {}, "aabb"),
        ("deepspeed -H /open --num_nodes 1 --num_gpus 3 t.py", {}, "aaa"),
        ("deepspeed --hostfile /open --include a:0 t.py", {}, None),
    ],
)
def test_placement(line, env, hosts_by_rank):
    assert placed(line, env) == hosts_by_rank


@pytest.mark.parametrize(
    "line",
    [
        "torchrun --nnodes 2 --nproc-per-node 4 --node-rank 1 --master-addr m --master-port 9 t.py",
        "python3 -u -m torch.distributed.run --nnodes=2 --nproc_per_node=4 --node_rank=1 --rdzv_endpoint=m:9 t.py",
        "python -m torch.distributed.launch --use_env --nnodes 2 --nproc_per_node gpu --node_rank 1 --rdzv_endpoint m:9 t.py",
        "accelerate launch --num_machines 2 --num_processes 8 --machine_rank 1 --main_process_ip m --main_process_port 9 t.py",
        "deepspeed --no_ssh --num_nodes 2 --num_gpus 4 --node_rank 1 --master_addr m --master_port 9 t.py",
    ],
)
def test_peer_launchers_read_alike(line):
    launch = command(line, gpus=4, accelerator="nvidia.com/gpu").launch
    assert (launch.nnodes, launch.nproc, launch.node_rank) == ((2, 2), 4, 1)
    assert (launch.backend, launch.master_addr, launch.master_port, launch.unknowns) == ("static", "m", 9, ())


def test_what_the_operator_appends_wins_and_can_be_referred_to():
    container = Container("main", args=("torchrun", "--nproc-per-node=$(N)", "t.py"), env=(("PET_NNODES", "1"),))
    launch = read_command(container, [("PET_NNODES", "3"), ("N", "$(PET_NNODES)")]).launch
    assert (launch.nnodes, launch.nproc) == ((3, 3), 3)


def test_env_from_hides_the_options_that_no_flag_gives():
    launch = command("torchrun --nproc-per-node 2 t.py", env_from=True).launch
    assert (launch.nnodes, launch.nproc, launch.is_sure("nproc"), launch.is_sure("backend")) == (None, 2, True, False)


@pytest.mark.parametrize(
    ("line", "words", "fatal"),
    [
        ("mpirun --mca routed=direct -np 8 t", "swallows -np", True),
        ("mpirun --mca routed=direct --tag-output t", "swallows --tag-output", False),
        ("mpirun --map-by=node t", "equals sign", False),
        ("mpirun '-np 8' t", "one argument", True),
        ("mpirun -mca pml -np 2 t", "-mca is given no value", True),
        ("mpirun --bind-to -np 2 t", "--bind-to is given no value", True),
        ("mpirun -np eight t", "whole number", True),
        ("mpirun -np 8", "no program", True),
        ("sh -c mpirun -np 8 t", "no program", True),
        ("sh -c 'torchrun --nnodes 2\n--nproc-per-node 2 t.py'", "no program", True),
        ("sh -c 'torchrun --nnodes 2 \\\n\n t.py'", "no program", True),
        ("sh -c 'torchrun \\ --nnodes 2 t.py'", "escaped space", True),
        ("sh -c 'N=; torchrun --nnodes $N --standalone t.py'", "no value", True),
        ("'torchrun t.py'", "whole command line", True),
        ("torchrun --nnodes=$WORLD_SIZE t.py", "never expanded", True),
        ("sh -c 'torchrun --nnodes ${N:-two} t.py'", "count of nodes", False),
        ("torchrun --nnodes 3:2 t.py", "count of nodes", True),
        ("torchrun --nproc-per-node 0 t.py", "count of processes", True),
        ("torchrun --nproc_per_nodes=2 t.py", "misspelt --nproc-per-node", True),
        ("torchrun --rdzv-endpoint m:http t.py", "port", True),
        ("torchrun python t.py", "starts Python itself", True),
        ("horovodrun -np 2 -H a,b python t.py", "no slot counts", True),
        ("horovodrun -np 2 --hostfile /hydra python t.py", "no slot counts", True),
        ("torchrun \N{EN DASH}nnodes=2 t.py", "typographic dash", True),
        ("horovodrun python t.py", "how many ranks", True),
        ("deepspeed --hostfile /bare t.py", "slots=N", True),
        ("deepspeed --include a --num_gpus 2 t.py", "cannot be combined", True),
        ("accelerate launch --num_machines 2 --num_processes 5 t.py", "cannot be shared", False),
    ],
)
def test_faults(line, words, fatal):
    (fault,) = command(line).faults
    assert words in fault.message
    assert fault.fatal is fatal


@pytest.mark.parametrize(
    "line",
    [
        "mpirun -x A=b -mca btl ^openib -mca plm_rsh_args '-p 22 -o A=b' -np 2 python t.py --mca a=b -np x",
        "torchrun --nnodes=$(FROM_A_SERVICE) t.py",
        "torchrun '--nnodes={{ .Values.nodes }}' t.py",
        "torchrun --no-python python t.py",
        "torchrun --flag-of-the-future 3 t.py",
        "accelerate launch --fsdp_new_flag true --config_file c.yaml t.py",
        "horovodrun --check-build",
        "horovodrun -v",
        "mpirun -mca plm_rsh_args -x -np 2 t",
        "mpirun --allow-run-as-root --version",
        "mpiexec -info",
        "accelerate launch --help",
        "python -m torch.distributed.run --help",
    ],
)
def test_sound_commands_have_no_fault(line):
    assert command(line).faults == ()


def test_an_entry_point_may_expand_the_arguments():
    assert read_command(Container("main", args=("torchrun", "--nnodes=$N", "t.py"))).faults == ()


def test_root_is_a_fault_only_where_the_manifest_says_root():
    assert "root" in command("mpirun t", run_as_user=0).faults[0].message
    assert not command("mpirun --allow-run-as-root t", run_as_user=0).faults
    assert not command("mpirun t").faults
