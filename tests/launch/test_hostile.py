"""Whatever a tenant writes, reading it ends soon, raises nothing and quotes none of it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monitor.launch import read_command
from monitor.launch.limits import Limit
from monitor.model.objects import Container

SECRET = "hunter2"
LAUNCHERS = ["mpirun", "mpiexec.hydra", "horovodrun", "torchrun", "deepspeed", "accelerate launch"]
FLAGS = """-np -H --hostfile --mca -genv -ppn -N --map-by --oversubscribe --nnodes --nproc_per_node --rdzv-endpoint
--standalone --num_gpus --num_nodes --no_ssh --num_processes --num_machines --min-np --"""
VALUES = [
    "0",
    "2",
    "-1",
    "999999999",
    "1:2",
    "a:2,b",
    "/h",
    "node",
    "ppr:2:node",
    ":",
    "t.py",
    "",
    "é",
    "🚀",
    "\0",
    "\ud800",
]
SECRETS = [SECRET, f"--{SECRET}", f"{SECRET}={SECRET}", f"-np {SECRET}", f"--nnodes={SECRET}", f"a:{SECRET}"]
SYNTAX = r"""; && || | & ( ) { } $( ` " ' \ $a ${a} ${a:-2} ${a%,} ${a//,/x} $(( )) + a= a+= a=( a[1]= $@ $1 $(A) # < > >>
<<< 2>&1 [ ] [[ ]] ! ;; export unset local for in do done if then else fi while case esac f() f eval source env exec
read set cat sed s/$/:2/ tr paste wc -l echo"""
BLANKS = [" "] * 40 + ["\n", "\\\n", "<<E\n", "\nE\n", "sh -c "]
WORDS = FLAGS.split() + VALUES + SECRETS
ARGUMENTS = st.lists(st.sampled_from(WORDS), max_size=10)
SCRIPTS = st.lists(st.sampled_from(LAUNCHERS * 3 + WORDS + SYNTAX.split() + BLANKS), max_size=30)
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=400)


def read(*words):
    return read_command(Container("main", command=words, env=(("A", "3"),)), files={"/h": "a slots=2\nb"})


def assert_sound(command):
    assert SECRET not in repr((command.faults, command.unknowns))
    if command.launch and command.launch.placement:
        assert len(command.launch.placement) == command.launch.ranks
        assert max(command.launch.placement) < len(command.launch.hosts)


@FUZZ
@given(st.sampled_from(LAUNCHERS), ARGUMENTS)
def test_any_arguments(launcher, arguments):
    assert_sound(read(*launcher.split(), *arguments))


@FUZZ
@given(SCRIPTS, st.sampled_from(["", " "]))
def test_any_script(tokens, between):
    assert_sound(read("sh", "-c", between.join(tokens)))


HOSTILE = {
    "too long": "a\n" * 40_000,
    "deep": "echo " + "$(echo " * 3000 + ")" * 3000,
    "doubling": "a=0123456789; " + "a=$a$a; " * 60,
    "recursion": "f() { f; f; }; f",
    "eval": """a='eval "$a"'; eval "$a" """,
    "nested loops": "for i in 1 2 3 4 5 6 7 8; do " * 20 + "b; " + "done; " * 20,
    "pipes": "a|" * 30_000,
    "brackets": ")" * 60_000,
    "arrays": "a=(" * 20_000,
    "here-documents": "<<a\n" * 15_000,
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_script_past_the_limits_is_unchecked(name):
    command = read("sh", "-c", f"{HOSTILE[name]}\nmpirun -np 2 t")
    assert command.launch is None
    assert command.limits or command.unknowns == ("its shell script could not be parsed",)


@pytest.mark.parametrize("form", ["echo {%s", "echo {1..%s", "a=${%s", "%s"])
def test_no_character_crashes_the_parser(form):
    for point in range(0x80, 0x110000, 0x1357):
        assert_sound(read("sh", "-c", form % chr(point)))


def test_a_script_cut_off_inside_a_character_does_not_crash_the_parser():
    for repeats in (80, 100, 150, 200, 300, 400):
        for padding in range(8):
            script = " " * padding + "\0 a= # é--mcaa[1]= --num_processes ; then  sh -c  " * repeats
            assert read("sh", "-c", script).launch is None


def test_references_that_double_are_unchecked():
    env = (("V0", "x" * 100), *((f"V{n + 1}", f"$(V{n})$(V{n})") for n in range(60)))
    assert read_command(Container("main", command=("mpirun", "t"), env=env)).limits == (Limit.TEXT,)


PAST = {
    Limit.SCRIPT: ("sh", "-c", "#" * (129 << 10)),
    Limit.TEXT: ("sh", "-c", HOSTILE["doubling"]),
    Limit.WORDS: ("mpirun", *"a" * 5000),
    Limit.STEPS: ("sh", "-c", HOSTILE["too long"]),
    Limit.DEPTH: ("sh", "-c", HOSTILE["recursion"]),
    Limit.PIPES: ("sh", "-c", HOSTILE["pipes"]),
    Limit.HERE_DOCUMENTS: ("sh", "-c", HOSTILE["here-documents"]),
    Limit.REREADING: ("sh", "-c", HOSTILE["brackets"]),
    Limit.UNROLLED: ("sh", "-c", f"for a in {'x ' * 1025}; do b; done"),
    Limit.LAUNCHES: ("sh", "-c", "mpirun t\n" * 257),
    Limit.RANKS: ("mpirun", "-np", "200000", "-H", "a:8", "t"),
    Limit.EXPRESSION: ("sh", "-c", f"mpirun -np $(({'1+' * 120}1)) t"),
}


@pytest.mark.parametrize("limit", Limit, ids=lambda limit: limit.name)
def test_each_limit_is_named(limit):
    assert read(*PAST[limit]).limits == (limit,)


@pytest.mark.parametrize(
    "step",
    [
        "pip install -q p &&",
        "make > log &&",
        "make 2>&1 | tee -a log &&",
        "rm f || true &&",
        "rm f || true;",
        "a \\\n&&",
    ],
)
def test_a_long_list_is_followed_to_its_end(step):
    command = read("sh", "-c", f"export N=6 && {f'{step} ' * 900}mpirun -np $N t")
    assert (command.launch.ranks, command.launch.certain, command.limits) == (6, True, ())
