import pytest

from monitor.logs.catalogue import built_in_signatures
from monitor.logs.hits import MAX_HITS
from monitor.model.digest import MAX_PER_SIGNATURE
from tests.logs.scanning import START, scan, stamp, stamped

FRAMES = [
    "Traceback (most recent call last):",
    '  File "/app/train.py", line 3, in main',
    '    raise Oops("CUDA out of memory")',
]
STEPS = [f"step {n} loss 1.0" for n in range(1, 400)]


def faults(lines, every=0.01):
    return [(hit.code, hit.weight) for hit in scan(stamped(lines, every)).hits if hit.code]


@pytest.mark.parametrize(
    "last", ["Oops: no luck", "StopIteration", "app.errors.BadShard: 7", "struct.error: short read"]
)
@pytest.mark.parametrize("before", [[], STEPS], ids=["at the start", "deep in a log"])
def test_exception_of_any_class_ends_a_traceback(before, last):
    assert faults([*before, *FRAMES, last, "Note: this is no exception"]) == [("user-code-error", "fatal")]


def test_line_yields_only_its_most_specific_hit():
    assert faults([*FRAMES, "OSError: [Errno 28] No space left on device"]) == [("disk-full", "fatal")]


@pytest.mark.parametrize(
    "before",
    [
        "Exception ignored in: <function f>",
        "Exception in thread Thread-1:",
        "--- Logging error ---",
        "ERROR upload failed, retrying",
    ],
)
def test_traceback_that_the_program_survives_is_a_warning(before):
    chained = [*FRAMES, "KeyError: 1", "", "During handling of the above exception, another exception occurred:", ""]
    assert set(faults([before, *chained, *FRAMES, "ValueError: x"])) == {("user-code-error", "warning")}


@pytest.mark.parametrize(("level", "weight"), [("ERROR", "fatal"), ("WARNING", "warning")])
def test_traceback_behind_a_loggers_margin(level, weight):
    lines = [f"10:00:0{n} | {level} | stderr | {line}" for n, line in enumerate([*FRAMES, "ImportError: x"])]
    assert faults(lines) == [("dependency-error", weight)]


def test_survived_tracebacks_may_be_interleaved():
    lines = ["Exception ignored in: <function f>", *FRAMES, "AssertionError: can only test a child process"]
    assert faults([line for line in lines for _ in range(3)]) == [("user-code-error", "warning")]


def test_survived_traceback_excuses_no_other():
    ignored = ["Exception ignored in: <function f>", *FRAMES, "KeyError: 1"]
    assert faults([*ignored, *FRAMES, "ValueError: x"])[-1] == ("user-code-error", "fatal")
    assert faults(["[rank0]: " + ignored[0], *[f"[rank1]: {line}" for line in ignored[1:]]]) == [
        ("user-code-error", "fatal")
    ]
    assert faults(["upload failed, retrying", "uploaded", *FRAMES, "KeyError: 1"]) == [("user-code-error", "fatal")]


@pytest.mark.parametrize(
    "line",
    [
        "WARNING: CUDA out of memory",
        "CUDA out of memory, retrying with 32",
        "W0105 10:00:00.1 7 tune.py:3] CUDA out of memory",
    ],
)
def test_error_that_was_logged_as_handled_is_a_warning(line):
    assert faults([line]) == [("gpu-oom", "warning")]


def test_healthy_lines_may_say_error_and_timeout():
    lines = [
        "timeout=1800 on_error=raise",
        "train-error:0.3",
        "Error rate: 0.12",
        "NCCL_ASYNC_ERROR_HANDLING=1",
        "0 errors, 0 timeouts",
    ]
    assert faults(lines) == []


def test_message_glued_to_a_bar_follows_its_step():
    digest = scan(stamped(["\r 9%| | 9/100 [00:09<01:31, 1.0it/s][rank2]: ValueError: x"]))
    [hit] = digest.hits
    assert (digest.step, hit.details, hit.since_progress.text) == (9, {"rank": "2"}, "[rank2]: ValueError: x")


def test_hit_knows_the_steps_that_followed_it():
    log = stamped([*STEPS[:300], "ValueError: x", *STEPS[300:330]], every=0.01)
    [hit] = scan(log).hits
    assert (hit.since_progress, hit.steps_since) == (None, 30)
    [hit] = scan(log + stamped(["ValueError: y", "ValueError: z"], start=10)).hits
    assert (hit.count, hit.first.text, hit.since_progress.text, hit.last.at) == (
        3,
        "ValueError: x",
        "ValueError: y",
        START + 11,
    )


def test_many_ranks_leave_the_earliest_and_the_latest():
    ranks = [
        hit.details["rank"] for hit in scan(stamped([f"[rank{n}]: ValueError: x" for n in range(4000)], 0.001)).hits
    ]
    assert (len(ranks), ranks[:2], ranks[-1]) == (MAX_PER_SIGNATURE, ["0", "1"], "3999")


def test_every_kind_of_noise_does_not_push_out_the_cause():
    noise = [s.matches.splitlines()[0] for s in built_in_signatures() if s.fallout or s.weight == "warning"]
    noise = [f"[rank{rank}]: {line}" for rank in range(3) for line in noise]
    hits = scan(stamped([*noise[:70], "RuntimeError: CUDA out of memory", *noise[70:]], every=3)).hits
    assert len(hits) == MAX_HITS
    assert "gpu-oom" in [hit.code for hit in hits]


def test_long_line_is_quoted_where_it_matched():
    [hit] = scan(stamp(0) + b"word " * 1000 + b"CUDA out of memory " + b"word " * 1000 + b"\n").hits
    assert "CUDA out of memory" in hit.first.text
    assert len(hit.first.text) < 420


def test_hydra_names_the_rank_that_crashed_and_not_those_it_killed():
    block = ["=   RANK {0} PID 5{0} RUNNING AT w-{0}", "=   KILLED BY SIGNAL: {1}"]
    lines = [line.format(rank, signal) for rank, signal in [(0, 9), (1, 11), (2, 9)] for line in block]
    direct = [hit.details for hit in scan(stamped(lines)).hits if not hit.fallout]
    assert direct == [{"rank": "1", "host": "w-1", "signal": "11"}]


def test_ray_marks_around_a_line_are_no_part_of_it():
    line = "(MapWorker(MapBatches(f)) pid=7, ip=10.0.0.1) Killed [repeated 3x across cluster]"
    assert [(hit.code, hit.details) for hit in scan(stamped([line])).hits] == [
        ("process-crashed", {"actor": "MapWorker(MapBatches(f))", "host": "10.0.0.1"})
    ]


def test_advice_speaks_of_the_line_that_no_step_followed():
    missing = [f"[rank0]: ModuleNotFoundError: No module named '{name}'" for name in ("apex", "triton", "flash_attn")]
    [hit] = scan(stamped([missing[0], *STEPS[:3], *missing[1:]])).hits
    assert "triton" in hit.advice


@pytest.mark.parametrize("every", [0.007, 0.13, 0.9])
def test_survived_traceback_that_repeats_is_never_sampled_into_a_failure(every):
    lines = ["Exception in thread Thread-1:", *FRAMES, "", "", "ValueError: no route to the tracker"] * 2000
    assert faults(lines, every) == [("user-code-error", "warning")]


@pytest.mark.parametrize(
    ("before", "found"),
    [
        ("rows: 0.00 row [00:06, ? row/s]", 1),
        ("12it [00:06,  2.1s/it]", 1),
        ("at [10:00:06, 250]", 0),
        ("9 rows [00:10, 35 rows/s] ", 0),
    ],
)
def test_message_glued_to_a_bar_with_no_total_begins_a_line(before, found):
    assert len(scan(stamped([f"{before}Segmentation fault"])).hits) == found
