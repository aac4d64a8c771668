from monitor.cluster import ApiError
from monitor.daemon import announcer
from monitor.daemon.announcer import Announcements, Notice, Outbox
from monitor.model.objects import ObjectRef
from monitor.model.report import Evidence, Finding, JobReport, Phase, Severity, Verdict
from tests.support.reports import finding

JOB = ObjectRef("batch/v1", "Job", "ml", "train", "uid")
CRASH = Finding(
    "crash-loop", Severity.ERROR, "it keeps exiting", "fix it", since=10, evidence=(Evidence("log", 1, "private"),)
)


def report(*findings, verdict=Verdict.FAILING, phase=Phase.TRAINING):
    return JobReport("Job", "ml", "train", "uid", verdict, phase, findings=findings)


def reasons(told, timeline):
    return [notice.reason for now, each in timeline for notice in told.update(JOB, each, now)]


def test_a_finding_is_announced_once_without_its_evidence_and_cleared_once():
    told = Announcements({})
    [notice] = told.update(JOB, report(CRASH), 10)
    assert (notice.reason, notice.warning, "private" in notice.message) == ("CrashLoop", True, False)
    timeline = [(now, report(CRASH) if now < 100 else report()) for now in range(11, 200)]
    assert reasons(told, timeline) == ["FindingCleared"]


def test_advice_that_becomes_an_error_rewrites_its_event_once():
    told, advice = Announcements({}), Finding("crash-loop", Severity.ADVICE, "", "", since=5)
    notices = [notice for now in range(20) for notice in told.update(JOB, report(CRASH if now % 2 else advice), now)]
    assert [(notice.warning, notice.key) for notice in notices] == [(False, notices[0].key), (True, notices[0].key)]


def test_half_an_hour_of_flapping_is_a_handful_of_events():
    timeline = [(now, report(CRASH) if now // 20 % 2 else report()) for now in range(1800)]
    assert reasons(Announcements({}), timeline) == ["CrashLoop", "FindingCleared"] * 2 + ["CrashLoop"]


def test_nothing_clears_while_the_job_cannot_be_seen():
    timeline = [(10, report(CRASH)), *((now, report(verdict=Verdict.UNKNOWN)) for now in range(11, 100))]
    assert reasons(Announcements({}), timeline) == ["CrashLoop"]


def test_a_standing_findings_event_is_kept_alive_and_keeps_its_key_across_a_restart():
    told = Announcements({})
    keys = [notice.key for now in range(10, 4000, 10) for notice in told.update(JOB, report(CRASH), now)]
    later = Finding("crash-loop", Severity.ERROR, "", "", since=999)
    keys += [notice.key for notice in Announcements(told.standing()).update(JOB, report(later), 4000)]
    assert (len(keys), len(set(keys))) == (4, 1)


def test_a_job_that_failed_long_ago_gets_no_event():
    assert not Announcements({}).update(JOB, report(CRASH, phase=Phase.FAILED), 86400)


async def test_an_outage_is_waited_out_and_a_refusal_is_not(monkeypatch):
    monkeypatch.setattr(announcer, "backoff", lambda *_: 0)
    answers, tried = [403, *[500] * 5, *[503, 0] * 10, None], []

    async def post(notice):
        tried.append(notice.reason)
        if (status := answers.pop(0)) is not None:
            raise ApiError(status, "no")

    outbox = Outbox(post)
    for reason in ("Refused", "Broken", "Delayed"):
        outbox.add(Notice(JOB, reason, "", False))
    await outbox.drain(30)
    assert tried == ["Refused", *["Broken"] * 5, *["Delayed"] * 21]


def test_a_suspicion_says_that_it_is_one_and_never_advises_a_restart():
    def message(**changes):
        return Announcements({}).update(JOB, report(finding("gpu-fault", **changes)), 10)[0].message

    assert "Restart it" in message(help="Restart it")
    assert "suspicion" not in message()
    assert "suspicion" in message(proof=None)
    assert "the help for gpu-fault" in message(proof=None)
    assert "restart" not in message(proof=None, help="Restart it").lower()
