"""Where an error has no frames, help starts from what the job was about."""

import pytest

from monitor.model.job import Queue, State, Style
from monitor.model.objects import Container, PodSpec
from monitor.model.report import Retry
from tests.diagnosis.test_help import WATCHDOG, root, traceback
from tests.support.builders import MAIN, T0, ended, event, exited, job, leader, log, pod, report, steps

TIMEOUT = WATCHDOG.format(900, 4096)
SEGFAULT = (
    "E0928 10:10:34.2 1 torch/distributed/elastic/multiprocessing/api.py:874] failed (exitcode: -11) local_rank: 2"
)


@pytest.mark.parametrize(
    ("remark", "error", "lead"),
    [
        ("Saving state to /out/last", TIMEOUT, "every rank enters the save"),
        ("Saving state to /out/last", SEGFAULT, "recurs at each save"),
        ("Downloading part b of the corpus", TIMEOUT, "stage the data"),
        ("Running evaluation", TIMEOUT, "same number of batches"),
        ("Training complete", SEGFAULT, "final checkpoint is whole"),
        ("The weather is fine", TIMEOUT, None),
    ],
)
def test_it_starts_from_the_line_before(remark, error, lead):
    found = root([remark, error], stepped=True)
    assert (f'"{remark}", so start there' in found.fix) == bool(lead)
    assert (lead or "") in found.fix
    assert remark not in found.help


def test_frames_go_before_a_remark():
    lines = ["Saving state to /out/last", *traceback("torch/utils/data/dataloader.py:fetch", "IndexError: no row")]
    assert "start there" not in root(lines, stepped=True).fix


@pytest.mark.parametrize("verb", ["Downloading", "Saving checkpoint to"])
def test_the_line_is_masked(verb):
    fix = root([f"{verb} https://ada:hunter2secret@example.com/b", TIMEOUT], stepped=True).fix
    assert "start there" in fix
    assert "hunter2" not in fix


@pytest.mark.parametrize(
    ("flag", "said"),
    [
        ("--save_steps=17", "With save_steps at 17, a save falls at step 17"),
        ("trainer.test_freq=9", "With test_freq at 9, an evaluation falls at step 18"),
        ("--save_steps=100", None),
        ("--save_steps=1", None),
    ],
)
def test_it_starts_from_an_interval_that_falls_due(flag, said):
    spec = PodSpec((Container(MAIN, command=("torchrun", "train.py", flag)),), MAIN, "Never")
    master = leader(Style.PEERS, ended(exited(1, 10, 201)), spec=spec)
    failed = job(Style.PEERS, master, pod("worker"), state=State.FAILED, state_since=T0 + 202)
    lines = [(5, "Saving the configuration"), *steps(30, 190), (200, TIMEOUT)]
    fix = report(failed, log(master, lines), at=260).findings[0].fix
    assert fix.startswith(said) if said else "start there" not in fix


@pytest.mark.parametrize(("stepped", "retry"), [(True, Retry.YES), (False, Retry.ONCE)])
def test_traffic_that_has_never_flowed_gets_one_retry(stepped, retry):
    assert root([TIMEOUT], stepped=stepped).retry is retry


@pytest.mark.parametrize(("waited", "codes"), [(500, []), (7200, ["queued"])])
def test_a_long_wait_in_a_queue_is_healthy_and_gets_the_queues_reason(waited, codes):
    queue = Queue("kueue", "research", message="insufficient unused quota for nvidia.com/gpu")
    found = report(job(Style.PEERS, state=State.QUEUED, queue=queue), at=waited)
    assert (found.verdict, found.root_cause, [each.code for each in found.findings]) == ("healthy", None, codes)
    assert all('research says "insufficient unused quota' in each.fix for each in found.findings)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("TimeoutError: Timed out while waiting for the barrier of checkpoint /ckpt/7", "did not finish their part"),
        ("OSError: [Errno 122] Disk quota exceeded", "a quota is used up"),
        ("Failed to bind NVLink SHARP (NVLS) Multicast memory of size 8 : CUDA error 2 'out of memory'.", "fewer proc"),
    ],
)
def test_the_errors_own_words_choose_among_its_causes(error, words):
    assert words in root([error]).fix


@pytest.mark.parametrize(
    "lines",
    [
        ["score_batches:   0%|          | 0/64 [00:00<?, ?it/s]"],
        ["  0%|          | 0/64 [00:00<?, ?it/s]/lib/a.py:3: UserWarning: a remark", "  warnings.warn("],
    ],
)
def test_a_bar_that_never_left_its_start_is_named(lines):
    master = leader(Style.PEERS)
    found = report(job(Style.PEERS, master), log(master, [(400, line) for line in lines]), at=9000)
    assert "a bar at 0/64" in found.findings[0].fix


def test_advice_that_follows_a_condition_is_passed_on():
    error = "ValueError: " + "It is too wide. " * 30 + "If that is meant, consider raising max_width."
    assert "consider raising max_width" in root(traceback("/app/a.py:f", error)).fix


@pytest.mark.parametrize(
    "how",
    [
        "Liveness probe failed: bash: line 1: curl: command not found",
        "Liveness probe failed: sh: 1: curl: not found",
        'Startup probe errored: OCI runtime exec failed: exec: "curl": executable file not found in $PATH',
        'Liveness probe failed: OCI runtime exec failed: exec: "curl": stat curl: no such file or directory',
    ],
)
@pytest.mark.parametrize("lines", [[], steps(30, 190)])
def test_a_probe_whose_program_is_missing(how, lines):
    worker = pod("worker", 0, ended(exited(137, 10, 201)))
    killing = event(worker, "Killing", "Container main failed liveness probe, will be restarted", 200)
    events = (event(worker, "Unhealthy", how, 199), killing)
    failed = job(Style.PEERS, leader(Style.PEERS), worker, state=State.FAILED, state_since=T0 + 202, events=events)
    found = report(failed, log(worker, lines), at=260).findings[0]
    assert ("add curl to the image" in found.fix, found.retry) == (True, Retry.NO)


@pytest.mark.parametrize(
    ("stepped", "said", "retry"), [(False, "nccl-tests", Retry.ONCE), (True, "another path", Retry.YES)]
)
def test_a_timeout_that_names_no_collective(stepped, said, retry):
    lines = [
        "[rank0]:[E304 10:00:00.1 WorkNCCL.cpp:180] [TC][rank=0][name=0] Operation timed out after 600012 ms",
        "[rank0]:[E304 10:00:00.2 ProcessGroupNCCL.cpp:601] [TC][rank=0][name=0] Aborting process on rank 0 due to "
        "timeout - timeout watchdog detected operation timeout",
    ]
    found = root(lines, stepped=stepped)
    assert (found.code, found.retry) == ("collective-timeout", retry)
    assert "waited 600 s" in found.fix
    assert said in found.fix


@pytest.mark.parametrize(
    ("frames", "error"),
    [
        ("a.py:f", "botocore.exceptions.ClientError: An error occurred (403) when calling the HeadObject operation"),
        ("a.py:f", "google.api_core.exceptions.Forbidden: 403 GET https://storage.googleapis.com/b/o: no access"),
        (
            "a.py:f",
            "azure.core.exceptions.HttpResponseError: This request is not authorized to perform this operation.",
        ),
        ("a.py:f", "OSError: When reading key 'a' in bucket 'b': AWS Error ACCESS_DENIED during HeadObject operation"),
        ("s3fs/core.py:f", "PermissionError: Forbidden"),
    ],
)
@pytest.mark.parametrize(("stepped", "retry"), [(False, Retry.NO), (True, Retry.ONCE)])
def test_a_store_that_refuses_is_tried_again_only_if_the_job_has_worked(frames, error, stepped, retry):
    found = root(traceback(frames, error), stepped=stepped)
    assert (found.code, found.retry) == ("storage-failure", retry)
    assert "credentials" in found.fix


HUB_REFUSES = traceback("a.py:f", "huggingface_hub.errors.HfHubHTTPError: 403 Forbidden: None.")
CHAINED = "The above exception was the direct cause of the following exception:"
NOT_CACHED = traceback("a.py:f", "huggingface_hub.errors.LocalEntryNotFoundError: not in the local cache")


@pytest.mark.parametrize(
    "lines",
    [
        HUB_REFUSES,
        [*HUB_REFUSES, CHAINED, *NOT_CACHED],
        [
            *HUB_REFUSES,
            CHAINED,
            *NOT_CACHED,
            CHAINED,
            *traceback("a.py:f", "OSError: We couldn't connect to 'https://h'"),
        ],
        ["curl: (22) The requested URL returned error: 403"],
        ["2026-01-01 00:03:20 ERROR 403: Forbidden."],
    ],
)
def test_a_refused_download_needs_a_token_and_no_retry(lines):
    found = root(lines)
    assert ("token" in found.fix.lower(), found.retry) == (True, Retry.NO)


def test_a_refusal_that_the_script_went_on_from_rules_out_nothing():
    assert root(["curl: (22) The requested URL returned error: 403", "using the mirror"]).retry is Retry.ONCE


@pytest.mark.parametrize(
    ("marks", "lead"),
    [
        (["Started: 'generate'"], "the rollout has not returned"),
        (["▶ Generating responses for batch of size 64...", "▶ Processing rewards..."], "its scoring is not"),
        (
            ["Timer log_probs start", "Timer log_probs end (elapsed: 2.0s)", "Timer actor_train start"],
            "not the engines",
        ),
        (["Timer update_weights start"], "to take its weights"),
        (["Started: 'generate'", "Finished: 'generate', time cost: 3.00s"], None),
    ],
)
def test_a_stall_starts_from_the_stage_that_every_step_announces(marks, lead):
    driver = leader(Style.RAY)
    stages = [(at + 1 + n, mark) for at in range(30, 391, 10) for n, mark in enumerate(marks)]
    said = sorted([*steps(30, 390), *stages])
    fix = report(job(Style.RAY, driver, pod("worker")), log(driver, said), at=4000).findings[0].fix
    assert lead in fix if lead else "start there" not in fix


@pytest.mark.parametrize(("gap", "said"), [(11, True), (100, False)])
def test_an_unknown_exception_points_to_a_thread_that_died_just_before(gap, said):
    master = leader(Style.PEERS, ended(exited(1, 10, 201)))
    died = ["Exception in thread server:", *traceback("a/b.py:serve", "TypeError: no image")]
    noticed = traceback("a/b.py:ask", "Exception: the server has stopped")
    lines = [*((200 - gap, line) for line in died), *((200, line) for line in noticed)]
    failed = job(Style.PEERS, master, state=State.FAILED, state_since=T0 + 202)
    assert ("follow from the TypeError" in report(failed, log(master, lines), at=260).findings[0].fix) == said


@pytest.mark.parametrize(
    ("bar", "words"),
    [("100%|█████████▉| 1021/1024", "last few items"), ("100%|██████████| 1024/1024", "`ray job status`")],
)
def test_a_bar_that_rounds_to_the_end_may_not_have_reached_it(bar, words):
    driver = leader(Style.RAY)
    said = [*steps(30, 390), (395, f"Collecting rollouts: {bar} [02:45<00:00,  5.25it/s]")]
    assert words in report(job(Style.RAY, driver, pod("worker")), log(driver, said), at=4000).findings[0].fix


@pytest.mark.parametrize(
    ("frames", "error", "stepped", "code", "words"),
    [
        ("a/b.py:init_process_group", "OSError: [Errno 98] Address already in use", True, "port-in-use", "__main__"),
        ("a/b.py:save", "OSError: [Errno 12] Cannot allocate memory", True, "host-oom", "most often a fork"),
        ("jax/a.py:f", "jax.errors.JaxRuntimeError: INTERNAL: CUDA_ERROR_INVALID_VALUE", False, "cuda-error", "XLA"),
    ],
)
def test_an_error_is_read_with_the_moment_at_which_it_came(frames, error, stepped, code, words):
    found = root(traceback(frames, error), stepped=stepped)
    assert (found.code, words in found.fix) == (code, True)
