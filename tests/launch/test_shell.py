"""Scripts, as far as they bear on the launch command in them."""

import pytest

from monitor.launch import is_idle, read_command
from monitor.model.objects import Container

FILES = {"/etc/hosts.list": "w0.job\nw1.job\nw2.job"}


def script(text, *arguments, env=(), **fields):
    container = Container("main", command=("/bin/bash", "-exc", text, *arguments), env=tuple(env), **fields)
    return read_command(container, files=FILES)


@pytest.mark.parametrize(
    "text",
    [
        "mpirun -np 6 t",
        "cd /work && exec /opt/ompi/bin/mpirun \\\n  -np 6 \\\n  t 2>&1 | tee log",
        "# mpirun -np 1 t\necho 'mpirun -np 2 t'\nmpirun -np 6 t > log",
        "mpirun > log -np 6 t",
        "mpirun -n\\\np 6 t",
        "N=6; mpirun -np $N t",
        'export N=6; mpirun -np "${N}" t',
        "mpirun -np $FROM_ENV t",
        "mpirun -np $(FROM_ENV) t",
        "mpirun -np ${FROM_ENV:-2} t",
        "mpirun -np ${FROM_ENV:?} t",
        "A=2; B=3; mpirun -np $((A * $B)) t",
        "mpirun -np `expr 2 \\* 3` t",
        "mpirun -np $(( ($(cat /etc/hosts.list | wc -l) + 1) * 2 )) t",
        'FLAGS="-x A\n  -np 6"; mpirun $FLAGS t',
        'FLAGS=(-x "A=b c"); FLAGS+=(-np 6); mpirun "${FLAGS[@]}" t',
        'CMD="mpirun -np 6 t"; $CMD',
        'CMD="mpirun -np 6 t"; eval "$CMD"',
        'export N=6; sh -c "mpirun -np \\$N t"',
        'go() { mpirun -np "$1" t; }; go 6',
        "N=6; (N=1); echo | { N=2; }; N=3 true; mpirun -np $N t",
        "N=6; if test -d /a; then echo a; else N=6; fi; mpirun -np $N t",
        "nohup timeout -k 5 1h env A=b nice -n 5 mpirun -np 6 t &\nwait",
        "conda run --no-capture-output -n ml mpirun -np 6 t",
        "cat <<EOF > notes\nmpirun -np 1 t\nEOF\nmpirun -np 6 t",
        "mpirun --version; mpirun -np 6 t || sleep infinity",
        "source venv/bin/activate; mpirun -np 6 t --lr ${LR:-1} $MORE",
        "A=2 N=$((A * 3))\nmpirun -np $N t",
        "N=6; N=1 & mpirun -np $N t",
        'echo "🚀 {开始} $FROM_ENV…"; mpirun -np 6 t',
        "echo héllo; mpirun -np 6 t",
    ],
)
def test_the_launch_is_found_and_sure(text):
    launch = script(text, env=[("FROM_ENV", "6")]).launch
    assert (launch.ranks, launch.is_sure("ranks"), launch.faults) == (6, True, ())


def test_words_after_the_script_are_its_arguments():
    assert script('mpirun "$@"', "name", "-np", "6", "t").launch.ranks == 6


@pytest.mark.parametrize(
    "text",
    [
        "mpirun -np $NOT_SET t",
        "mpirun -np $FROM_SECRET t",
        "mpirun -np $(nproc) t",
        "mpirun -np 6 $FLAGS t",
        "N=6; if test -d /a; then N=2; fi; mpirun -np $N t",
        "N=6; [ -d /a ] && N=2; mpirun -np $N t",
        "N=6; case $A in a) N=2;; esac; mpirun -np $N t",
        "N=6; while more; do N=$((N + 1)); done; mpirun -np $N t",
        "N=6; f() { local N=1; }; f; mpirun -np $N t",
        "IFS=,; FLAGS=-np,6; mpirun $FLAGS t",
        "mpirun -np {6,t}",
        "N=6; ((N++)); mpirun -np $N t",
        "N=6; read N < file; mpirun -np $N t",
        "N=6; sh -c 'mpirun -np $N t'",
        "mpirun -np $((1 / 0)) t",
        "mpirun -np $((9 ** 999999999)) t",
    ],
)
def test_what_cannot_be_known_is_not_guessed(text):
    command = script(text, env=[("FROM_SECRET", None)])
    assert command.launch.ranks is None
    assert command.unknowns
    assert not command.faults


@pytest.mark.parametrize(
    "text",
    [
        "mpirun -np ${N:-6} t",
        "N=${N:-3}; mpirun -np $((N * 2)) t",
        "N=6; . ./settings; mpirun -np $N t",
        "if [ $RANK = 0 ]; then mpirun -np 6 t; fi",
        "first || mpirun -np 6 t",
        "mpirun -np 2 hostname; mpirun -np 6 t; mpirun -np 1 tidy",
    ],
)
def test_what_rests_on_a_default_or_a_branch_is_not_sure(text):
    launch = script(text).launch
    assert (launch.ranks, launch.is_sure("ranks")) == (6, False)


def test_a_default_is_not_assumed_where_env_from_may_set_the_variable():
    assert script("mpirun -np ${N:-6} t", env_from=True).launch.ranks is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("if a; then mpirun -np 1 t; else mpirun -np 2 t; fi", "decided at run time"),
        ("./train.sh", "inside the image"),
        ("mpirun -np 2 't", "could not be parsed"),
    ],
)
def test_a_script_with_no_one_launch_says_why(text, reason):
    command = script(text)
    assert command.launch is None
    assert reason in command.unknowns[0]


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ('H=`cat /etc/hosts.list | tr "\\n" ","`; mpirun -H ${H%,} t', 1),
        ("mpirun -H $(paste -s -d , /etc/hosts.list) t", 1),
        ("H=$(sed 's/$/:4/' < /etc/hosts.list | paste -sd, -); mpirun -H $H t", 4),
        ("H=$(paste -sd, /etc/hosts.list); mpirun -H ${H//,/:4,}:4 t", 4),
        ('for h in $(</etc/hosts.list); do H2="${H2:-}$h:4,"; done; mpirun -H $H2 t', 4),
        ("awk '{print $1\" slots=8\"}' /etc/hosts.list > hosts; mpirun --hostfile ./hosts t", 8),
        (
            "S=2; cat > h <<END\nw0.job slots=$S\nw1.job slots=$S\nEND\necho w2.job slots=2 >> h; mpirun -hostfile h t",
            2,
        ),
    ],
)
def test_host_lists_are_followed_through_text_tools(text, slots):
    assert [(host.name, host.slots) for host in script(text).launch.hosts] == [(f"w{n}.job", slots) for n in range(3)]


@pytest.mark.parametrize(
    "text",
    [
        "cat /etc/hosts.list > h; sed -i 's/$/ slots=4/' h; mpirun -hostfile h t",
        "cat /etc/hosts.list > h; python fix.py h; mpirun -hostfile h t",
        "sort -R /etc/hosts.list > h; mpirun -hostfile h t",
        "echo a >> h; mpirun -hostfile h t",
        "mpirun -hostfile /in/the/image t",
    ],
)
def test_a_hostfile_that_may_hold_anything_is_unknown(text):
    assert script(text).launch.hosts is None


def test_only_exported_variables_reach_the_launcher():
    assert script("PET_NNODES=2; torchrun t.py").launch.nnodes == (1, 1)
    assert script("PET_NNODES=2 torchrun t.py").launch.nnodes == (2, 2)
    assert script("set -a; PET_NNODES=2; torchrun t.py").launch.nnodes == (2, 2)
    assert script("unset PET_NNODES; torchrun t.py", env=[("PET_NNODES", "2")]).launch.nnodes == (1, 1)


def test_a_path_points_at_the_flag_as_written_before_references_are_expanded():
    text = "echo é $(LONG); mpirun -np 6 t"
    launch = script(text, env=[("LONG", "a" * 50)]).launch
    assert launch.path_of("ranks") == ("command", 2, text.encode().index(b"-np"))


@pytest.mark.parametrize(
    ("text", "waits"),
    [("mpirun t", False), ("sleep 30; mpirun t", True), ("until ssh w true; do :; done; mpirun t", True)],
)
def test_waiting_before_the_launch_is_noticed(text, waits):
    assert script(text).waits is waits


def test_nothing_is_executed(tmp_path):
    script(f"touch {tmp_path}/a; echo $(touch {tmp_path}/b) > {tmp_path}/c; mpirun t")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("command", "idle"),
    [
        (("sleep", "infinity"), True),
        (("bash",), True),
        (("tail", "-f", "/dev/null"), True),
        (("jupyter", "lab", "--ip=0.0.0.0"), True),
        (("python", "-m", "jupyterlab"), True),
        (("sh", "-c", "pip install x && echo ready; while true; do sleep 30; done"), True),
        ((), False),
        (("bash", "train.sh"), False),
        (("jupyter", "nbconvert", "--execute", "train.ipynb"), False),
        (("sh", "-c", "python train.py; sleep infinity"), False),
        (("sh", "-c", "./train & sleep infinity"), False),
        (("sh", "-c", "sleep 5; $COMMAND"), False),
        (("sh", "-c", "for step in 1 2; do echo step $step; done; sleep 999"), False),
    ],
)
def test_is_idle(command, idle):
    assert is_idle(Container("main", command=command)) is idle
