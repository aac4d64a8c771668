"""Help for Ray, inference engines, services, stalls and what Kubernetes refuses."""

import pytest
from msgspec.structs import replace

from monitor.model.job import State, Style
from monitor.model.objects import Container, ObjectRef, PodSpec
from tests.diagnosis.test_help import root, traceback
from tests.support.builders import (
    MAIN,
    T0,
    backing_off,
    ended,
    event,
    exited,
    job,
    leader,
    log,
    pod,
    report,
    steps,
    unscheduled,
    waiting,
)

RAY = "ray.exceptions."
REFUSED = (
    "requests.exceptions.ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=80): Max retries exceeded with "
    "url: / (Caused by NewConnectionError('[Errno 111] Connection refused'))"
)
POOL = "requests.exceptions.{}: HTTPSConnectionPool(host='rm', port=443): Max retries exceeded (Caused by {})"
STATUS = "httpx.HTTPStatusError: {} for url 'http://rollout:80/{}'"


def driver_fails(lines, stepped=False):
    driver = leader(Style.RAY, ended(exited(1, 10, 201)))
    failed = job(Style.RAY, driver, pod("worker"), state=State.FAILED, state_since=T0 + 202)
    said = [*(steps(30, 190) if stepped else ()), *((200, line) for line in lines)]
    return report(failed, log(driver, said), at=260).findings[0]


@pytest.mark.parametrize(
    ("error", "words", "retry"),
    [
        ("AssertionError: failed to get register_center_actor: a in []", "`ray list actors`", "once"),
        (RAY + "GetTimeoutError: Get timed out", "`ray list tasks`", "once"),
        (RAY + "ActorUnavailableError: The actor a is unavailable", "lost its connection", "once"),
        (RAY + "OwnerDiedError: Failed to retrieve object 0", "made the object has ended", "once"),
        (RAY + "ObjectFetchTimedOutError: Failed to retrieve object 0", "`ray list nodes`", "once"),
        (RAY + "ActorDiedError: an error raised in its creation task, ray::A.__init__()", "A.__init__() rai", "once"),
        (RAY + "RaySystemError: System error: No module named 'transformers_modules'", "remote code", "no"),
        (RAY + "RaySystemError: System error: No module named 'tools'", "py_modules", "no"),
        (RAY + "RaySystemError: System error: Failed to unpickle serialized exception", "stands in", "no"),
        (RAY + "ActorUnschedulableError: NodeAffinitySchedulingStrategy is infeasible", "pinned", "wait"),
        ("Exception: The current node timed out during startup.", "raylet.err", "once"),
        ("OSError: AF_UNIX path length cannot exceed 107 bytes", "RAY_TMPDIR", "no"),
        ("ValueError: The configured object store size (9 GB) exceeds /dev/shm size (1 GB).", "emptyDir", "no"),
        ("ValueError: When connecting to an existing cluster, num_cpus must not be provided.", "rayStartParams", "no"),
        ("RuntimeError: Request failed with status code 413: too large", "excludes", "no"),
        ("ValueError: Job with submission_id a already exists.", "second submission", "no"),
        ("RuntimeError: Request failed with status code 500: No available agent to submit job", "52365", "once"),
        ("ConnectionError: Failed to connect to Ray at address: http://head:8265.", "answer at head:8265. If", "yes"),
        ("ConnectionError: Could not find any running Ray instance.", "in its own pod", "once"),
        ("AssertionError: res=<Response [502]>, res.text=''", "no_proxy", "no"),
        ("RuntimeError: Rank 0 scheduler died during initialization (exit code: -9).", "SIGKILL", "once"),
        ("RuntimeError: Engine core initialization failed. Failed core proc(s): {'E': -11}", "native code", "once"),
        ("TimeoutError: Timed out waiting for engine core processes to start.", "did not finish starting", "once"),
        (RAY + "RayChannelTimeoutError: System error", "did not answer in time", "once"),
        ("TimeoutError: Timeout while flushing cache.", "still had requests", "once"),
        ("ValueError: req_to_token_pool memory leak detected!", "no shortage", "once"),
        ("ValueError: Token id 151700 is out of vocabulary", "padding", "once"),
        ("RuntimeError: probability tensor contains either `inf`, `nan` or element < 0", "logits", "no"),
        ("RuntimeError: Weight update group already initialized.", "an earlier trainer", "no"),
        ("RuntimeError: Unable to set up cluster storage with the following settings:", "storage_path", "no"),
        ("AssertionError: Weight a is too large to fit in the bucket.", "checkpoint_engine", "no"),
        ("ValueError: signal only works in main thread of the main interpreter", "parsing_timeout", "no"),
        ("ValueError: Math-Verify 'parse' function doesn't support threaded environment", "parsing_timeout", "no"),
        ("ValueError: Current node has no GPU available.", "on a GPU worker", "no"),
        ("ValueError: No available memory for the cache blocks.", "raise gpu_memory_utilization", "no"),
        ("ValueError: Total number of heads (28) must be divisible by tp size (8).", "change tp size (8)", "no"),
        ("AssertionError: batch size (9) is not divisible by micro (4) times dp (8)", "micro (4) times dp (8)", "no"),
        ("Exception: Request failed: 500, Internal Server Error", "in its own log", "no"),
        (STATUS.format("Client error '400 Bad Request'", "update_weights"), "failed update_weights", "no"),
        (STATUS.format("Client error '400 Bad Request'", "generate"), "context length", "no"),
        (STATUS.format("Server error '503 Service Unavailable'", "generate"), "no healthy engine", "once"),
        (POOL.format("SSLError", "CERTIFICATE_VERIFY_FAILED"), "REQUESTS_CA_BUNDLE", "once"),
        (POOL.format("ProxyError", "ProxyError"), "goes through a proxy", "once"),
        (POOL.format("ConnectionError", "NameResolutionError"), "rm does not resolve", "once"),
        (REFUSED, "of the pod itself", "no"),
        ("httpx.ReadTimeout: HTTPConnectionPool(host='localhost', port=80)", "was reached", "once"),
        ("httpx.PoolTimeout", "never sent", "once"),
        ("openai.RateLimitError: Error code: 429", "rate limit", "once"),
        ("huggingface_hub.errors.LocalEntryNotFoundError: outgoing traffic has been disabled", "runs offline", "no"),
        ("huggingface_hub.errors.RepositoryNotFoundError: 401 Client Error.", "wrong name", "no"),
        ("huggingface_hub.errors.GatedRepoError: 401 Client Error.", "terms on the hub", "no"),
        ("wandb.errors.CommError: returned error 403: permission denied", "entity and project", "no"),
        ("wandb.sdk.ServiceStartTimeoutError: Timed out waiting for wandb service", "needs no network", "once"),
    ],
)
def test_an_error_before_any_step(error, words, retry):
    found = driver_fails(traceback("verl/a.py:f", error))
    assert words in found.fix
    assert found.retry == retry


@pytest.mark.parametrize(
    ("lines", "words", "ruled_out"),
    [
        (traceback("", REFUSED), "its process has ended", "is started in this pod"),
        (traceback("trl/vllm_client.py:f", "Exception: Request failed: 404, {}"), "lacks a route", "input"),
        (traceback("sglang/engine.py:_launch_subprocesses", "EOFError"), "closed pipe", "which process"),
        (
            traceback(
                "verl/a.py:save_checkpoint", "OutOfMemoryError: was killed due to the node running low on memory"
            ),
            "in a save after step 17",
            "data loader",
        ),
        (
            ["The raylet exited immediately because one Ray agent failed, agent_name = runtime_env_agent."],
            "runtime_env_agent.log",
            "worker's",
        ),
        (["Job supervisor actor failed to start within 900.0 seconds."], "entrypointNumGpus", "add workers"),
    ],
)
def test_an_error_is_not_given_the_help_of_its_neighbours(lines, words, ruled_out):
    fix = driver_fails(lines, stepped=True).fix
    assert words in fix
    assert ruled_out not in fix


@pytest.mark.parametrize(
    ("style", "stepped", "lines", "words"),
    [
        (Style.RAY, False, ["INFO worker.py:1841 -- Started a local Ray instance."], "num_cpus"),
        (Style.RAY, False, ["[TP0] Capture cuda graph end. Time elapsed: 3.53 s."], "engines have started"),
        (Style.RAY, False, ["[TP0] Capture target decode CUDA graph end."], "engines have started"),
        (Style.RAY, True, ["`ray.train.report` has not been called by all 2 workers in the group."], "equally often"),
        (Style.PEERS, True, ["INFO [block_pool.py:264] Successfully reset prefix cache"], "in a rollout"),
        (
            Style.RAY,
            False,
            ["The following resource request cannot be scheduled right now: {'CPU': 1.0}."] * 100,
            "is not free",
        ),
    ],
)
def test_a_wait_is_read_with_its_last_words(style, stepped, lines, words):
    first = leader(style)
    said = [*(steps(30, 190) if stepped else ()), *((200 + 60 * n, line) for n, line in enumerate(lines))]
    assert words in report(job(style, first, pod("worker")), log(first, said), at=6200).findings[0].fix


@pytest.mark.parametrize(("style", "words"), [(Style.RAY, "wait-gcs-ready"), (Style.PEERS, "limit of that container")])
def test_an_init_container_has_a_memory_limit_of_its_own(style, words):
    worker = pod("worker", init=backing_off(exited(137, 600, 601, "OOMKilled"), 8, name="prepare"))
    fix = report(job(style, leader(style), worker), at=700).findings[0].fix
    assert words in fix
    assert "data loader" not in fix


def test_a_ray_pod_that_fails_its_probe_is_not_told_to_remove_it():
    worker = pod("worker", 0, ended(exited(137, 10, 201)))
    killing = event(worker, "Killing", "Container main failed liveness probe, will be restarted", 200)
    failed = job(Style.RAY, leader(Style.RAY), worker, state=State.FAILED, state_since=T0 + 202, events=(killing,))
    assert "dashboard_agent.log" in report(failed, log(worker), at=260).findings[0].fix


def test_a_ray_pod_killed_for_memory_is_reminded_of_the_object_store():
    spec = PodSpec((Container(MAIN, gpus=8, memory=2**36),), MAIN, "Never")
    worker = pod("worker", 0, ended(exited(137, 10, 201, "OOMKilled")), spec=spec)
    failed = job(Style.RAY, leader(Style.RAY), worker, state=State.FAILED, state_since=T0 + 202)
    assert "object store" in report(failed, at=260).findings[0].fix


@pytest.mark.parametrize(
    ("host", "stepped", "loading"), [("10.0.1.0", False, True), ("10.0.1.0", True, False), ("reward", False, False)]
)
def test_the_jobs_own_server_may_still_be_loading(host, stepped, loading):
    error = f"requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: http://{host}:80/health"
    assert ("still loading" in driver_fails(traceback("a/b.py:f", error), stepped).fix) is loading


def test_a_value_refused_in_the_weight_sync_is_no_setting():
    frames = "verl/w.py:update_weights vllm/m.py:load"
    fix = driver_fails(traceback(frames, "ValueError: shard_id must be one of w1, w2, w3")).fix
    assert "lay out differently" in fix


@pytest.mark.parametrize(
    ("reason", "message", "words"),
    [
        ("FailedPrepareDynamicResources", "error asserting ComputeDomain Ready", "nvidia-imex"),
        ("FailedAttachVolume", 'Multi-Attach error for volume "pv"', "ReadWriteMany"),
        ("FailedMount", "Unable to attach or mount volumes: unmounted volumes=[data], timed out", "the volume data"),
        ("FailedMount", 'MountVolume.SetUp failed for volume "data" : mount failed: exit status 32', "ends the Event"),
    ],
)
def test_a_pod_that_cannot_be_set_up(reason, message, words):
    creating = pod("worker", 0, waiting("ContainerCreating"))
    held = job(Style.PEERS, creating, events=(event(creating, reason, message, 3650),))
    assert words in report(held, at=3700).findings[0].fix


@pytest.mark.parametrize(
    ("reason", "message", "words"),
    [
        ("ErrImagePull", "429 Too Many Requests", "rate-limited"),
        ("ErrImagePull", "failed to extract layer: no space left on device", "could not unpack"),
        ("ErrImagePull", "no match for platform in manifest", "architecture"),
        ("ErrImageNeverPull", "not present with pull policy of Never", "allow the pull"),
    ],
)
def test_an_image_that_cannot_be_pulled(reason, message, words):
    assert words in report(job(Style.PEERS, pod("worker", 0, waiting(reason, message))), at=3700).findings[0].fix


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ('pods "a" is forbidden: violates PodSecurity "restricted:latest"', "securityContext"),
        ('pods "a" is forbidden: failed quota: team: must specify limits.cpu', "LimitRange"),
        ('Pod "a" is invalid: metadata.labels: Invalid value: "a": must be no more than 63 characters', "shorten"),
    ],
)
def test_a_pod_that_the_api_server_refuses(message, words):
    whole = job(Style.PEERS, pod("worker"))
    about = ObjectRef("kubeflow.org/v1", whole.ref.kind, "ml", whole.ref.name, whole.ref.uid)
    refused = replace(whole, pods=(), events=(event(about, "FailedCreate", message, 3650),))
    assert words in report(refused, at=3700).findings[0].fix


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("pod has unbound immediate PersistentVolumeClaims", "describe pvc"),
        ("4 cannot allocate all claims", "resourceslices"),
        ("4 node(s) had untolerated taint(s). no new claims to deallocate", "every node has a taint"),
        (
            "1 had untolerated taint {node-role.kubernetes.io/control-plane: }, 3 had untolerated taint {gpu: 1}",
            "t gpu",
        ),
    ],
)
def test_a_pod_that_no_node_takes(message, words):
    pending = unscheduled("worker")
    refusal = replace(pending.conditions[0], message=f"0/4 nodes are available: {message}")
    assert words in report(job(Style.PEERS, replace(pending, conditions=(refusal,))), at=7200).findings[0].fix


def test_the_reason_under_an_actors_name_and_address_is_kept():
    lines = [
        "ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.",
        "\tclass_name: Trainer",
        "\tip: 10.0.0.7",
        "The actor is dead because it was killed by `ray.kill`.",
    ]
    assert "did not crash" in root(traceback("ray/_private/worker.py:get", *lines)).fix


@pytest.mark.parametrize(("wanted", "retry"), [(16, "once"), (24, "no")])
def test_a_late_worker_can_make_up_only_for_gpus_that_the_job_has(wanted, retry):
    error = f"ValueError: Total available GPUs 8.0 is less than total desired GPUs {wanted}"
    assert root(traceback("verl/trainer.py:check", error)).retry == retry


@pytest.mark.parametrize(("made_at", "cause"), [(0, None), (400, "worker-lost"), (2900, None)])
def test_a_head_that_is_newer_than_the_last_step_has_lost_the_driver(made_at, cause):
    submitter = leader(Style.RAY, ended(exited(0, 10, 400)))
    found = report(job(Style.RAY, submitter, pod("head", created=made_at)), log(submitter, steps(30, 390)), at=3000)
    assert found.root_cause == cause
    assert not any(each.proof for each in found.findings)


def test_a_bare_timeout_of_an_http_client_points_to_the_services_load():
    assert (
        "send fewer at once"
        in root(traceback("aiohttp/client.py:_request aiohttp/helpers.py:__exit__", "TimeoutError")).fix
    )


@pytest.mark.parametrize(("rank", "hinted"), [(0, False), (3, True)])
def test_an_attribute_that_rank_0_does_not_miss_may_be_its_alone(rank, hinted):
    lines = traceback("trl/grpo.py:generate", "AttributeError: 'Trainer' object has no attribute 'client'")
    assert ("only on the main process" in root([f"[rank{rank}]: {line}" for line in lines]).fix) == hinted


def test_a_message_that_ends_in_a_colon_is_read_on():
    lines = [
        "Libfabric EFA provider has encountered an internal error:",
        "Libfabric error: (-12) Cannot allocate memory",
    ]
    fix = root(lines).fix
    assert "ulimit -l" in fix
    assert lines[1] in fix


def test_a_count_of_no_skipped_steps_is_no_skipping_and_the_first_bad_step_is_named():
    master = leader(Style.PEERS)
    line = "iteration {}/900 | lm loss: {} | number of skipped iterations:   0 |"
    lines = [(10 * step, line.format(step, "nan" if step > 6 else "2.5")) for step in range(2, 90)]
    found = report(job(Style.PEERS, master), log(master, lines), at=900).findings[0]
    assert "not a number" in found.message
    assert "bad at step 7" in found.fix


def test_the_event_behind_a_pull_back_off_chooses_the_help():
    stuck = pod("master", 0, waiting("ImagePullBackOff"))
    refusal = event(stuck, "Failed", 'Failed to pull image "a": no match for platform in manifest: not found', 800)
    assert "CPU architecture" in report(job(Style.PEERS, stuck, events=(refusal,)), at=900).findings[0].fix


def test_rays_guess_at_a_signal_is_not_taken_for_a_crash():
    lines = [
        "ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.",
        "The actor is dead because its worker process has died. (3) The worker is crashed due to SIGSEGV.",
    ]
    assert "only its usual guess" in driver_fails(traceback("a/b.py:f", *lines), stepped=True).fix


def test_a_refusal_from_the_jobs_own_pod_points_to_a_proxy():
    error = "httpx.HTTPStatusError: Client error '403 Forbidden' for url 'http://10.0.1.0:80/generate'"
    assert "j-worker-0 is the job's own pod" in driver_fails(traceback("httpx/_models.py:f", error)).fix


def test_a_symbol_that_no_file_is_named_for_is_quoted():
    error = "AttributeError: ray::Worker.bind: undefined symbol: numa_bind"
    assert "no loaded library has numa_bind" in driver_fails([error]).fix


def test_a_bar_that_lacks_its_last_items_is_named():
    driver = leader(Style.RAY)
    lines = [*steps(30, 190), (195, "Collecting rollouts:  99%|#########| 511/512 [01:42<00:00, 0.20s/it]")]
    assert "at 511/512" in report(job(Style.RAY, driver, pod("worker")), log(driver, lines), at=9000).findings[0].fix


@pytest.mark.parametrize(("role", "verdict"), [("head", "failing"), ("gpu-worker", "unknown")])
def test_a_head_that_only_events_remember_has_lost_the_driver(role, verdict):
    submitter = leader(Style.RAY, ended(exited(0, 10, 420)))
    gone = ObjectRef("v1", "Pod", "ml", f"j-{role}-abcde", "gone")
    events = (event(gone, "Evicted", "The node was low on resource: memory.", 400),)
    whole = job(Style.RAY, submitter, pod("head", created=0 if role != "head" else 410), events=events)
    found = report(whole, log(submitter, steps(30, 390)), at=3000)
    assert found.verdict == verdict
    assert ("will never end by itself" in found.findings[0].fix) == (role == "head")
    assert not any(each.proof for each in found.findings)


def test_the_largest_processes_are_named_whichever_line_is_quoted():
    lines = [
        "(raylet) 1 Workers (tasks / actors) killed due to memory pressure (OOM), 0 crashed at node (IP: 10.0.1.0)",
        *traceback("ray/a.py:get", RAY + "OutOfMemoryError: Task was killed due to the node running low on memory."),
        "Memory on the node (IP: 10.0.1.0, ID: a) was 61.00GB / 64.00GB, which exceeds the memory usage threshold",
        "PID\tMEM(GB)\tCOMMAND",
        "71\t55.50\tray::Learner",
    ]
    assert "largest process was ray::Learner (55.50GB)" in driver_fails(lines).fix


@pytest.mark.parametrize(("stepped", "retry"), [(True, "once"), (False, "no")])
def test_a_weight_sync_that_had_worked_may_fail_by_its_timing(stepped, retry):
    found = driver_fails(traceback("engine/a.py:update_weights", "AssertionError: busy"), stepped)
    assert (found.retry, "suspect its timing" in found.fix) == (retry, stepped)


def test_an_actor_that_aborts_with_no_address_ran_in_the_head():
    driver = leader(Style.RAY, ended(exited(1, 10, 201)))
    failed = job(
        Style.RAY, driver, pod("head"), pod("worker"), pod("worker", 1), state=State.FAILED, state_since=T0 + 202
    )
    said = "(Runner pid=7) [2025-07-06 07:10:15,049 C 7 7] task_receiver.cc:219:  Check failed: objects_valid"
    found = report(failed, log(driver, [(200, said)]), at=260).findings[0]
    assert (found.culprit.pod, "an internal check failed" in found.fix) == ("j-head-0", True)
