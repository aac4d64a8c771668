"""Findings for a job that has been without life for longer than its limit."""

from collections.abc import Iterator

from monitor.diagnosis.candidates import blame, candidate
from monitor.diagnosis.culprit import awaited_pod
from monitor.diagnosis.detectors import detector
from monitor.diagnosis.situation import Lifecycle, Situation
from monitor.diagnosis.state.facts import Facts
from monitor.diagnosis.state.runs import Run
from monitor.diagnosis.state.silence import Silence, Stage
from monitor.diagnosis.state.usage import shown_idle
from monitor.model.digest import Weight
from monitor.model.job import Style
from monitor.model.report import Candidate, Evidence, Severity
from monitor.model.time import format_duration

_ADVICE = {
    Stage.WARMUP: "Look at what it was doing when it fell silent. If its start is only slow, raise "
    "jobwarden.io/warmup-timeout.",
    Stage.DONE: "Check that the results are saved. Then find what keeps the program from exiting, such as a thread, a "
    "data loader or a last barrier.",
}


@detector(Lifecycle.ACTIVE)
def stalled(situation: Situation) -> Iterator[Candidate]:
    silence = situation.stall
    if silence:
        yield _stall(situation.facts, silence)


def _stall(facts: Facts, silence: Silence) -> Candidate:
    idle = shown_idle(facts, silence)
    speaker = silence.speaker
    digest = speaker.digest
    last_step = [speaker.quote(digest.last_progress)] if digest and digest.last_progress else []
    later = [item for item in speaker.last_words(2) if not last_step or (item.time or 0) > (last_step[0].time or 0)]
    evidence = [*last_step, *later, *([idle] if idle else [])]
    code, message = _describe(facts, silence)
    message += "; its pods are idle" if idle else ""
    culprit = speaker if speaker.init else None
    if silence.stage is not Stage.DONE and (left := _left_early(facts)):
        culprit, evidence = left, [*evidence, *left.quote_exit()]
        message += f"; {left.pod.name} has exited with code 0, and the others may be waiting for it"
    elif silence.stage is Stage.TRAINING and (awaited := _last_awaited(facts)):
        culprit, evidence = awaited[0], [*evidence, awaited[1]]
        message += f"; a collective was last seen waiting for {culprit.pod.name}"
    pod = blame(culprit.pod) if culprit else None
    return candidate(
        code, Severity.ERROR, message, silence.due_at, evidence, culprit=pod, advice=_ADVICE.get(silence.stage, "")
    )


def _left_early(facts: Facts) -> Run | None:
    """The one pod that finished where others like it did not, as when it runs out of data first."""
    roles = {run.pod.role for run in facts.running}
    done = [run for run in facts.current if run.succeeded and not run.init and facts.is_needed(run.pod)]
    if facts.job.style is not Style.PEERS or facts.is_elastic or len(done) != 1:
        return None
    return done[0] if done[0].pod.role in roles or facts.job.traits.one_process_group else None


def _last_awaited(facts: Facts) -> tuple[Run, Evidence] | None:
    """A wait that was reported only once confirms nothing, and still says where to look."""
    named = {
        pod.uid: run.quote(hit.last)
        for run in facts.running
        for hit in run.hits(Weight.WAITING)
        if hit.code == "collective-timeout" and (hit.last.at or 0) > (facts.progress_at or facts.now)
        if (pod := awaited_pod(hit, run.pod, facts))
    }
    runs = [run for run in facts.current if run.pod.uid in named]
    return (runs[0], named[runs[0].pod.uid]) if len(runs) == 1 else None


def _describe(facts: Facts, silence: Silence) -> tuple[str, str]:
    speaker = silence.speaker
    name = speaker.pod.name
    quiet = format_duration(facts.now - silence.since)
    limit = f"(the limit is {format_duration(silence.limit)})"
    if silence.stage is Stage.DONE:
        what = "its log says that training is over" if speaker.running else f"{name} has finished"
        return "finished-not-released", f"{what}, and pods have run on in silence for {quiet}"
    if silence.stage is Stage.TRAINING:
        step = speaker.digest.step if speaker.digest else None
        since_step = format_duration(facts.now - (facts.progress_at or silence.since))
        after = "" if step is None else f" after step {step:.0f}"
        return "training-stalled", f"no progress for {since_step}{after} {limit}"
    if silence.stage is Stage.UNKNOWN_FORMAT:
        return "training-stalled", f"{name} has printed nothing new for {quiet} {limit}"
    if speaker.init:
        return "launcher-stalled", f"{name} has been held in its init container {speaker.container} for {quiet} {limit}"
    if silence.stage is Stage.WARMUP:
        return "launcher-stalled", f"ranks began, but there is no step and nothing new in the log for {quiet} {limit}"
    state = "is up" if speaker.running else "has exited while its peers are up"
    return "launcher-stalled", f"{name} {state}, and for {quiet} nothing has shown that training began {limit}"


@detector(Lifecycle.ACTIVE)
def out_of_step(situation: Situation) -> Iterator[Candidate]:
    """Some pods started again after the last step, while the others are still in the old process group."""
    facts, failures = situation.facts, situation.failures
    last_step = facts.progress_at
    if facts.job.style not in (Style.PEERS, Style.LAUNCHER) or facts.job.elastic or last_step is None:
        return
    if not (situation.stall or situation.is_looping):
        return
    ranks = [run for run in facts.current if facts.is_needed(run.pod) and run.started_at is not None]
    again = [run for run in ranks if (run.started_at or 0) > last_step]
    stayed = [run for run in ranks if run.running and (run.started_at or 0) <= last_step]
    if again and stayed and not facts.regrouped_after(max(run.started_at or 0 for run in again)):
        run = min(again, key=lambda run: run.started_at or 0)
        message = f"{run.pod.name} started again alone, and the other pods have not taken it back"
        evidence = [item for _, ended in failures.exits[:1] for item in ended.quote_exit()]
        yield candidate(
            "gang-out-of-step",
            Severity.ERROR,
            message,
            run.started_at,
            (*evidence, *run.last_words(2)),
            culprit=blame(run.pod),
        )
