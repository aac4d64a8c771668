import asyncio
import io

import pytest

from monitor.cli.main import main
from monitor.daemon.reload import ConfigFile
from monitor.demo.scripts import SCRIPTS
from monitor.demo.show import Demo
from monitor.model.policy import Mode
from tests.support.daemon import JOBWARDEN, http_get, select_samples
from tests.support.processes import Process, free_port


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "no-kubeconfig: no such file"),
        (("--listen", "9477"), "not HOST:PORT"),
        (("-n", "Not/A/Namespace"), "no valid name"),
        (("--webhook-deny-errors",), "--webhook-cert-dir"),
        (("--config", "bad.yaml"), "bad.yaml:2"),
        (("--config", "absent.yaml"), "absent.yaml"),
        (("--ui-url", "https://me:secret@page"), "with no user"),
        (("--ui-url", "javascript:alert(1)"), "give a URL"),
    ],
)
def test_bad_input_to_run_is_one_line_and_status_2(flags, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("monitor.cli.run.configure_logging", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.yaml").write_text("detect:\n  stallTimeout: soon\n")
    assert main(["run", *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_configuration_is_reloaded_once_it_has_stopped_changing_and_the_flag_still_wins(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text("{}")
    file = ConfigFile(path, enforce=True)
    path.write_text("detect: {stallTimeout: 1h}\npolicy: {mode: observe}")
    assert [file.poll() for _ in range(3)] == [False, True, False]
    assert (file.config.detect.stall_timeout, file.config.policy.mode) == (3600, Mode.ENFORCE)
    path.unlink()
    assert ([file.poll() for _ in range(3)], file.ok, file.config.detect.stall_timeout) == ([False] * 3, False, 3600)


async def test_the_demos_story_plays_out_within_a_minute(capsys):
    now = 1_800_000_000
    demo = Demo(lambda: now)
    running = asyncio.create_task(demo.tracker.run())
    expected = {
        "conformer-asr": None,
        "detr-sweep": "not-enough-slots",
        "llama-finetune": None,
        "mixtral-pretrain": "gpu-fault",
        "protein-fold": None,
        "resnet-imagenet": "launcher-stalled",
        "sam-pretrain": "training-stalled",
        "whisper-distil": "dependency-error",
    }
    async with asyncio.timeout(60):
        await demo.begin()
        for _ in range(25):
            now += 2
            demo.tick()
            await demo.settle()
    assert {job.name: job.root_cause for job in demo.report().jobs} == expected
    assert all(each.lost_gpu_seconds for each in demo.book.incidents() if each.ending)
    assert max(each.avoidable_gpu_seconds for each in demo.book.incidents()) > 100 * 3600
    [stopped] = [job for job in demo.report().jobs if job.stopped_for]
    assert (stopped.name, stopped.stopped_for, stopped.gpus) == ("protein-fold", "gpu-oom", 0)
    assert {(each.report.name, each.cause.code, each.ending) for each in demo.book.incidents() if each.ending} == {
        ("protein-fold", "gpu-oom", "stopped"),
        ("t5-summaries", "gpu-oom", "deleted"),
        ("tts-vocoder", "disk-full", "deleted"),
        ("vit-ablation", "gpu-fault", "deleted"),
    }
    running.cancel()
    failing = select_samples(b"".join(demo.metrics.render()).decode(), "jobwarden_job_verdict", verdict="failing")
    assert sum(sample.value for sample in failing) == 5
    told = capsys.readouterr().out
    assert "mixtral-pretrain-worker-2 (rank 27)" in told
    assert "63 ranks wait in all_reduce (train.py:210)" in told
    [hung] = [job for job in demo.report().jobs if job.inspection]
    assert (hung.findings[0].proof.name, hung.culprit.rank, hung.culprit.location.line) == ("measured", 17, 88)


def test_the_demo_serves_says_where_and_stops_on_sigterm(tmp_path):
    listen, page = (f"127.0.0.1:{free_port()}" for _ in range(2))
    with Process([*JOBWARDEN, "demo", "--listen", listen, "--ui-listen", page], tmp_path / "demo.log") as demo:
        demo.wait_for(lambda: 'code="not-enough-slots",severity' in http_get(f"http://{listen}/metrics").text)
        assert len(http_get(f"http://{page}/api/v1/jobs").json()["jobs"]) == len(SCRIPTS)
        assert demo.terminate() == 0
    assert f"http://{page}/" in demo.output()
    assert "Traceback" not in demo.output()


def test_output_survives_an_ascii_locale(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdout", output)
    assert main(["explain", "not-enough-slots"]) == 0
    assert b"slots" in output.buffer.getvalue()


@pytest.mark.parametrize(("variable", "home"), [("/state", "/state/jobwarden"), ("here", "/me/.local/state/jobwarden")])
def test_without_a_state_directory_evidence_goes_to_the_users_own(variable, home, monkeypatch):
    started = []
    monkeypatch.setattr("monitor.cli.run.configure_logging", lambda *_: None)
    monkeypatch.setattr("monitor.cli.run.serve", started.append)
    monkeypatch.setattr("monitor.cli.run.run_until_signalled", lambda _: None)
    monkeypatch.setenv("HOME", "/me")
    monkeypatch.setenv("XDG_STATE_HOME", variable)
    assert main(["run"]) == 0
    assert (started[0].state_dir, str(started[0].evidence_home)) == (None, home)
