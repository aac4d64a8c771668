"""An error is followed to where it began: the process, the inner exception and the job's own frame."""

from itertools import zip_longest

import pytest

from monitor.model.report import Location
from tests.logs.scanning import scan, stamped

LIBRARY = "/usr/lib/python3.12/site-packages"
OPENS = "Traceback (most recent call last):"
OOM = "torch.OutOfMemoryError: CUDA out of memory."
STEPS = [f"step {n} loss 1.0" for n in range(1, 400)]
anywhere = pytest.mark.parametrize("before", [[], STEPS], ids=["at the start", "deep in a log"])


def frames(*files):
    return [line for n, file in enumerate(files, 1) for line in (f'  File "{file}", line {n}, in f{n}', "    call()")]


def errors(lines):
    return [hit for hit in scan(stamped(lines, every=0.001)).hits if hit.weight == "fatal" and not hit.fallout]


def interleaved(*logs):
    return [line for lines in zip_longest(*logs) for line in lines if line is not None]


@anywhere
@pytest.mark.parametrize(
    "prefix", ["", "[rank3]: ", "[1,3]<stderr>:", "(Worker pid=7, ip=10.0.0.1) ", "ERROR [a.py:1] "]
)
@pytest.mark.parametrize(
    "inner",
    [
        f"{LIBRARY}/torch/nn/modules/linear.py",
        "/opt/conda/lib/python3.11/json/decoder.py",
        "<frozen importlib._bootstrap>",
        "/opt/pytorch/torch/autograd/graph.py",
        "python/ray/_raylet.pyx",
    ],
)
def test_location_is_the_innermost_frame_of_the_jobs_own(before, prefix, inner):
    traceback = [OPENS, *frames("/app/train.py", "/app/model.py", inner), OOM]
    [hit] = errors([*before, *(prefix + line for line in traceback)])
    assert hit.location == Location("/app/model.py", 2, "f2")


def test_a_launchers_traceback_has_no_location():
    own = [OPENS, *frames("/app/train.py"), "KeyError: 1"]
    launcher = [OPENS, *frames("/usr/local/bin/torchrun", f"{LIBRARY}/torch/distributed/run.py"), OOM]
    assert [hit.location for hit in errors(own + launcher)] == [Location("/app/train.py", 1, "f1"), None]


def test_interleaved_ranks_keep_their_own_frames():
    logs = [[f"[rank{n}]: {line}" for line in (OPENS, *frames("/a.py", f"/r{n}.py"), "Oops: x")] for n in range(32)]
    hits = errors(interleaved(*logs))
    assert len(hits) > 1
    assert [hit.location.file for hit in hits] == [f"/r{hit.details['rank']}.py" for hit in hits]


@pytest.mark.parametrize("lag", range(7))
def test_ranks_without_a_prefix_print_the_same_traceback_at_once(lag):
    traceback = [OPENS, *frames("/a.py", "/b.py", "/c.py", f"{LIBRARY}/x.py"), "KeyError: 1"]
    [hit] = errors(interleaved(traceback, [None] * lag + traceback))
    assert hit.location.file == "/c.py"


def test_location_is_that_of_the_error_which_no_step_followed():
    first, second = ([OPENS, *frames(file), "KeyError: 1"] for file in ("/a.py", "/b.py"))
    [hit] = errors([*first, *STEPS[:3], *second])
    assert hit.location.file == "/b.py"


@anywhere
@pytest.mark.parametrize(
    "header",
    [
        "ray.exceptions.RayTaskError(ValueError): \x1b[36mray::Learner.fit()\x1b[39m (pid=9, ip=10.0.0.2, actor_id=ab)",
        "ray.exceptions.ActorDiedError: The actor died because of an error raised in its creation task, "
        "ray::pool-0:Learner.__init__() (pid=9, ip=10.0.0.2, actor_id=ab, repr=<Learner object at 0x7f>)",
    ],
)
def test_ray_relays_an_error_from_its_innermost_task(before, header):
    outer = "ray.exceptions.RayTaskError(ValueError): ray::Runner.run() (pid=5, ip=10.0.0.1)"
    lines = [OPENS, *frames("/main.py"), outer, *frames("/runner.py"), header, *frames("/learner.py"), "Oops: bad"]
    [hit] = errors([*before, *lines])
    assert (hit.details, hit.location.file) == ({"actor": "Learner", "host": "10.0.0.2"}, "/learner.py")


def test_the_drivers_next_error_is_its_own():
    header = "ray.exceptions.RayTaskError(KeyError): ray::f() (pid=5, ip=10.0.0.1)"
    hits = errors([OPENS, *frames("/a.py"), header, *frames("/b.py"), "KeyError: 1", OPENS, *frames("/c.py"), OOM])
    assert [hit.details.get("host") for hit in hits] == ["10.0.0.1", None]


def test_a_relayed_error_that_the_driver_survives_is_no_failure():
    header = "ray.exceptions.RayTaskError(KeyError): ray::f() (pid=5, ip=10.0.0.1)"
    assert not errors(["Exception in thread Thread-1:", OPENS, *frames("/a.py"), header, *frames("/b.py"), OOM])


def test_a_dead_actor_is_placed_by_the_lines_below_its_error():
    fields = ["\tclass_name: Learner", "\tactor_id: ab", "\tpid: 9", "\tnamespace: x", "\tip: 10.0.0.2"]
    died = "ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task."
    [hit] = scan(stamped([OPENS, *frames("/a.py"), died, *fields], every=0.001)).hits
    assert hit.details == {"actor": "Learner", "host": "10.0.0.2"}


@pytest.mark.parametrize(
    "line",
    [
        "[1,3][w-1:77]<stderr>: RuntimeError: CUDA out of memory",
        "w-1:77:80 [3] include/alloc.h:228 NCCL WARN Cuda failure 2 'out of memory'",
        "[2026-01-05 10:00:00] w-1:77:80 [3] include/alloc.h:228 NCCL WARN Cuda failure 2 'out of memory'",
    ],
)
def test_a_line_that_mpirun_relays_names_its_host(line):
    assert [hit.details["host"] for hit in errors([line])] == ["w-1"]


@anywhere
@pytest.mark.parametrize(
    "between",
    [
        ["", "The above exception was the direct cause of the following exception:", ""],
        ["", "During handling of the above exception, another exception occurred:", ""],
    ],
)
def test_an_unknown_exception_yields_to_the_known_one_that_it_was_raised_over(before, between):
    cause = [OPENS, *frames(f"{LIBRARY}/x.py"), "ModuleNotFoundError: No module named 'y'"]
    [hit] = errors([*before, *cause, *between, OPENS, *frames("/a.py"), "ValueError: no backend"])
    assert (hit.code, hit.location.file, hit.spoke_since) == ("dependency-error", "/a.py", False)


def test_a_failed_clean_up_does_not_hide_the_error_before_it():
    chain = "During handling of the above exception, another exception occurred:"
    hits = errors([OPENS, *frames("/a.py"), "KeyError: 1", chain, OPENS, *frames("/b.py"), OOM])
    assert [hit.code for hit in hits] == ["user-code-error", "gpu-oom"]


@anywhere
@pytest.mark.parametrize(
    "wrapper",
    [
        ["RuntimeError: The actor with name A failed to import on the worker. This may be because:", "", OPENS],
        ["KeyError: Caught KeyError in DataLoader worker process 0.", f"Original {OPENS}"],
        ["x.ProcessRaisedException: ", "", "-- Process 1 terminated with the following error:", OPENS],
        ["concurrent.futures.process._RemoteTraceback: ", '"""', OPENS],
    ],
)
def test_a_wrapper_yields_to_the_traceback_inside_it(before, wrapper):
    [hit] = errors([*before, OPENS, *frames("/a.py"), *wrapper, *frames("/b.py"), "KeyError: 'label'"])
    assert (hit.first.text, hit.count, hit.location.file) == ("KeyError: 'label'", 1, "/b.py")


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["ImportError:", "no kernels could be loaded"], "dependency-error"),
        (["RuntimeError: Failed to start:", "a.so: undefined symbol: _ZN3c10"], "dependency-error"),
        (["RuntimeError: CUDA error:", "out of memory"], "gpu-oom"),
        (["ValueError: these keys are unknown:", "lr, wd"], "user-code-error"),
    ],
)
def test_a_message_may_span_two_lines(lines, code):
    hit = errors([OPENS, *frames("/a.py"), *lines])[-1]
    assert (hit.code, hit.location.file) == (code, "/a.py")
    assert code == "user-code-error" or "user-code-error" not in [each.code for each in errors(lines)]


@pytest.mark.parametrize("every", [0.001, 2])
def test_a_new_error_is_read_whole_after_a_storm_of_others(every):
    def storm(n):
        return [OPENS, *frames("/eval.py"), f"ValueError: bad record {n * 0x9E3779B97F4A7C15:x}"]

    last = [OPENS, *frames("/train.py", f"{LIBRARY}/torch/x.py"), OOM]
    digest = scan(stamped([*(line for n in range(300) for line in storm(n)), *last, *storm(7)], every))
    [hit] = [hit for hit in digest.hits if hit.code == "gpu-oom"]
    assert (hit.location.file, hit.spoke_since) == ("/train.py", False)


@pytest.mark.parametrize("ranks", [8, 48])
def test_deep_tracebacks_of_many_ranks_are_interleaved_line_by_line(ranks):
    library = [f"{LIBRARY}/torch/{'m' * n}.py" for n in range(1, 40)]
    traceback = [OPENS, *frames("/a.py", *library, "/b.py", f"{LIBRARY}/x.py"), OOM]
    hits = errors(STEPS + interleaved(*([f"[rank{n}]: {line}" for line in traceback] for n in range(ranks))))
    assert hits[0].location.file == "/b.py"


@pytest.mark.parametrize(("prefix", "rank"), [("[rank107]:", "107"), ("", "6")])
def test_a_rank_within_a_group_yields_to_the_rank_in_the_job(prefix, rank):
    (hit,) = scan(
        stamped([f"{prefix}[E323 05:10:09 a.cpp:6] [Rank 6] Watchdog caught collective operation timeout"])
    ).hits
    assert hit.details == {"rank": rank}
