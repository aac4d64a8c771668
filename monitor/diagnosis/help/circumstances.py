"""All that a remedy may ask about a root cause, and the names that its wording may use."""

from collections.abc import Iterator
from contextlib import suppress

from monitor.diagnosis.cause import REPORTING_LAG, Cause
from monitor.diagnosis.culprit import cannot_resolve_itself
from monitor.diagnosis.help import memory, message, particulars, stack, waiters
from monitor.diagnosis.help.activity import activity_of
from monitor.diagnosis.help.witnesses import Witnesses
from monitor.diagnosis.help.wordings import Remedy, search
from monitor.diagnosis.situation import Situation
from monitor.diagnosis.state.runs import Run
from monitor.diagnosis.state.silence import Stage
from monitor.model.codes import CODES, Trait
from monitor.model.digest import Hit, Tag, Weight
from monitor.model.job import State, Style
from monitor.model.objects import Container, Pod, PodSpec
from monitor.model.patterns import lazy_pattern
from monitor.model.report import Finding, Location
from monitor.model.time import format_duration

_LONGEST_EVIDENCE = 2000
_LONGEST_NAME = 400
_FEW_STEPS = 3
_STEP = lazy_pattern(r"(?i)\b(?:step|iter(?:ation)?)[ :=]+(\d{1,12})\b")
_RAISED = lazy_pattern(r"\b[A-Z]\w{1,60}(?:Error|Exception)\b")
_ONE_MESSAGE = 0.1  # seconds


def _lasted(hit: Hit) -> float:
    """From its first line since the last step to its latest."""
    first = (hit.since_progress or hit.last).at
    return hit.last.at - first if hit.last.at and first else 0


def _at_once(hit: Hit, at: float | None) -> bool:
    return at is not None and 0 <= at - (hit.last.at or 0) < _ONE_MESSAGE


def _hit_of(cause: Cause) -> Hit | None:
    """A cause that is made from an echo keeps only the line."""
    quoted = {item.text for item in cause.evidence[:1]}
    hits = (hit for hit in cause.run.hits(Weight.FATAL) if hit.code == cause.code) if cause.run else ()
    return cause.hit or next((hit for hit in hits if (hit.since_progress or hit.last).text in quoted), None)


def _is_unready(pod: Pod) -> bool:
    ready = pod.condition("Ready")
    return pod.phase == "Running" and ready is not None and not ready.status


class Circumstances:
    def __init__(self, root: Finding, situation: Situation) -> None:
        self.root, self.situation, self.facts = root, situation, situation.facts
        self._world = sum(role.replicas * role.template.gpus for role in self.facts.job.roles if role.trains)
        cause = situation.failures.root
        self.cause = cause if cause and cause.evidence[:1] == root.evidence[:1] and cause.code == root.code else None
        self.hit = _hit_of(self.cause) if self.cause else None
        scene = self.hit.scene if self.hit else None
        self.masked = scene is not None  # only then may a part of the lines be quoted
        self.lines = scene.lines if scene else self._evidence()
        self.frames = (scene.frames if scene else ()) or self._frames_of_its_sequel()
        self.phase = stack.phase_of(self.frames)
        run, at = self._run(), self.cause.at if self.cause else self.facts.now
        self.activity = activity_of(run, at, self.facts) if run and not self.phase else None
        self.container = self._container()
        self._witnesses = Witnesses(self.cause, self.hit, root.culprit, situation)
        self.names = {name: value for name, value in self._names() if value} | stack.names_in(self.frames)
        self.holding = {name for name, holds in self._conditions() if holds}
        if self.masked and root.code == "process-crashed":
            self.names |= stack.native_names_in(self.lines)
        self._said, self._near, self._stack = "\n".join(self.lines), self._complaints(), stack.as_text(self.frames)
        quoted = (item.text[:_LONGEST_EVIDENCE] for item in root.evidence[:1])
        self.names |= particulars.engine_settings("\n".join((self._said, self._stack, *quoted)))

    def wording_of(self, remedy: Remedy) -> str:
        """Empty unless the remedy applies."""
        if self.root.code not in remedy.codes or not all(map(self._holds, remedy.when)):
            return ""
        names = dict(self.names)
        asked = ((remedy.said, self._said), (remedy.near, self._near), (remedy.frames, self._stack))
        for patterns, text in (*asked, (remedy.native, names.get("native", ""))):
            if (found := search(patterns, text) if patterns else {}) is None:
                return ""
            names |= {name: value for name, value in found.items() if len(value) <= _LONGEST_NAME}
        if "library" in names and names.get("package") == names["library"]:
            names["itself"] = names.pop("package")  # one package cannot be at odds with its own version
        for wording in remedy.wording.splitlines():
            with suppress(KeyError):
                return wording.format_map(names)
        return ""

    def _holds(self, condition: str) -> bool:
        return condition.startswith("!") == self.holding.isdisjoint(condition.removeprefix("!").split("|"))

    def _evidence(self) -> tuple[str, ...]:
        """A stall's first evidence is its last step, and the rest is what came after. An Event explains a status."""
        stalled, evidence = CODES[self.root.code].has(Trait.STALL), self.root.evidence
        items = evidence if stalled else (*evidence[:1], *(e for e in evidence[1:] if e.source.startswith("event ")))
        return tuple(item.text for item in items if len(item.text) <= _LONGEST_EVIDENCE) or ("",)

    def _frames_of_its_sequel(self) -> tuple[Location, ...]:
        """A library may log its error first and raise it afterwards, or give its reason under the exception."""
        if self.hit is None or self.cause is None or self.cause.run is None:
            return ()
        at, hits = self.hit.last.at, self.cause.run.hits(Weight.FATAL)
        later = (hit for hit in hits if hit.since_progress and (hit.code == self.hit.code or _at_once(hit, at)))
        return next((hit.scene.frames for hit in later if hit.scene and hit.scene.frames), ())

    def _forewarning(self) -> Hit | None:
        """A warning may give the reason for an error that gives none."""
        run = self.cause.run if self.cause else None
        if run is None or self.hit is None or self.hit.advice:
            return None
        alike = (hit for hit in run.hits(Weight.WARNING) if hit.code == self.hit.code and hit.since_progress)
        return next((hit for hit in alike if hit.help and hit.help != self.hit.help), None)

    def _earlier_exception(self) -> str:
        """One that ended only a thread, or was caught, shortly before an exception that we know nothing of."""
        if not (self.cause and self.cause.run and self.hit and Tag.ANY_EXCEPTION in self.hit.tags):
            return ""
        for hit in self.cause.run.hits(Weight.WARNING):
            before = self.cause.at - (hit.first.at or 0)
            raised = _RAISED.search(hit.first.text) if Tag.ANY_EXCEPTION in hit.tags and hit.since_progress else None
            if raised and 0 < before <= REPORTING_LAG and raised[0] not in self.lines[0]:
                place = f" at {hit.location.file}:{hit.location.line}" if hit.location else ""
                return f"{raised[0]}{place} {format_duration(before)} earlier"
        return ""

    def _last_complaint(self) -> str:
        """What a known line among a silent job's last words means."""
        run = self._run()
        if run is None or self.cause:
            return ""
        last = {item.text for item in run.last_words()}
        hits = run.hits(Weight.FATAL, Weight.WAITING, Weight.WARNING)
        return next((hit.summary for hit in hits if hit.since_progress and hit.last.text in last), "")

    def _exits(self) -> int:
        """In a row, of the pod that printed the error."""
        loop = self.situation.loop
        theirs = loop and self.cause and self.cause.pod and self.cause.pod.uid == loop.run.pod.uid
        return loop.count if loop and theirs and not loop.estimated else 0

    def _expects_kubexec(self) -> bool:
        """Only Open MPI 4 and older read the variable by which the operator replaces ssh."""
        roles = self.facts.job.roles
        own = (each for role in roles for container in role.template.containers for each in container.env)
        given = any("kubexec" in (value or "") for role in roles for _, value in role.injected_env)
        return given and not any(name.startswith("PRTE_MCA_plm_") for name, _ in own)

    def _run(self) -> Run | None:
        if self.cause:
            return self.cause.run
        return self.situation.stall.speaker if self.situation.stall else self.facts.progress_run

    def _complaints(self) -> str:
        """Those of about the error's time; for a stall, whatever has been noted since the last step."""
        run, at = self._run(), self.cause.at if self.cause else None
        if run is None:
            return ""
        if at is None:
            noted = (hit.last.text for hit in run.hits(Weight.PAUSE, Weight.WARNING) if hit.since_progress)
            later = (item.text for item in run.last_words(2) if (item.time or 0) > (run.progress_at or 0))
            return "\n".join((*noted, *later))
        if self.hit is None and run.failed and not run.hits(Weight.FATAL):
            return "\n".join(item.text for item in run.last_words())
        hits = run.hits(Weight.FATAL, Weight.WARNING, Weight.WAITING)
        near = (hit for hit in hits if abs(((hit.since_progress or hit.last).at or at) - at) <= REPORTING_LAG)
        return "\n".join(line for hit in near for line in (hit.scene.lines if hit.scene else (hit.last.text,)))

    def _blamed(self) -> Pod | None:
        culprit = self.root.culprit
        return next((pod for pod in self.facts.job.pods if pod.name == culprit.pod), None) if culprit else None

    def _spec(self) -> PodSpec | None:
        """Of the culprit, else of the pods that run the ranks."""
        if pod := self._blamed():
            return pod.spec
        trainers = (role.template for role in self.facts.job.roles if role.trains)
        return max(trainers, key=lambda template: template.gpus, default=None)

    def _container(self) -> Container | None:
        """The init container or sidecar that had the error, else the one that trains."""
        run = self.cause.run if self.cause else None
        if run and run.container != run.pod.spec.main:
            return next((each for each in run.pod.spec.containers if each.name == run.container), None)
        return spec.main_container if (spec := self._spec()) else None

    def _before_any_step(self) -> str:
        """A job that ran for long may have trained without a step that we can read."""
        run = self._run()
        ran = self.cause.at - run.started_at if self.cause and run and run.started_at else 0
        if ran > self.facts.settings.warmup_timeout:
            return f"{format_duration(ran)} after the start, with no step logged"
        return "before any step"

    def _is_running(self) -> bool:
        run = self._run()
        return run is not None and run.running and self.facts.job.state is State.ACTIVE

    def _is_about_the_head(self) -> bool:
        pod = self.cause.pod if self.cause else self._blamed()
        return pod is not None and pod.role == "head"

    def _shm(self) -> str:
        """What the manifest makes of /dev/shm."""
        spec = self._spec()
        if spec is None or spec.host_ipc or spec.shm_bytes == 0:
            return ""
        return "default" if spec.shm_bytes is None else f"{spec.shm_bytes / 2**30:.3g} GiB"

    def _conditions(self) -> Iterator[tuple[str, bool]]:
        facts, job = self.facts, self.facts.job
        trainers = [role for role in job.roles if role.trains]
        hosts = sum(role.replicas for role in trainers if role.template.gpus) or sum(role.replicas for role in trainers)
        peer = self.hit.details.get("peer", "") if self.hit else ""
        digest = facts.progress_run.digest if facts.progress_run else None
        yield "stepped", facts.has_ever_stepped
        yield "recurring", self.situation.is_looping or bool(self.cause and self.cause.recurring)
        yield "several-nodes", len(self._witnesses.nodes) > 1
        yield "every-node", self._witnesses.is_on_every_node()
        yield "kubexec", self._expects_kubexec()
        yield "one-gpu", self._world <= 1
        yield "one-process", hosts <= 1 and self._world <= 1
        yield "init", bool((run := self._run()) and run.init)
        yield "stock", self.root.fix == CODES[self.root.code].fix
        yield "began", bool(self.situation.stall and self.situation.stall.stage is Stage.WARMUP)
        yield "running", self._is_running()
        yield "repeating", bool(self.hit and self.hit.count > 1 and _lasted(self.hit) > REPORTING_LAG)
        yield "occupied", self.activity is not None
        yield "saving", any(each and each.name == "save" for each in (self.phase, self.activity and self.activity[0]))
        yield "early", bool(digest and digest.step is not None and digest.step <= _FEW_STEPS and not digest.epoch)
        yield "own-name", bool(self.cause and cannot_resolve_itself(self.cause, facts))
        yield "default-shm", self._shm() == "default"
        yield (
            "outgrown",
            not job.elastic and int(self.names.get("wanted_gpus", 0)) > int(self.names.get("world", 0)) > 0,
        )
        yield "head-unready", any(pod.role == "head" and _is_unready(pod) for pod in job.pods)
        yield "driver-lost", job.state is State.ACTIVE and facts.output_hidden and self._is_about_the_head()
        yield "spares-rank-0", self._witnesses.spares_rank_0()
        yield "one-pod", hosts == 1
        yield "launcher", job.style is Style.LAUNCHER
        yield "ray", job.style is Style.RAY
        yield "unknown", bool(self.hit and Tag.ANY_EXCEPTION in self.hit.tags)
        yield "advised", bool(self.hit and self.hit.advice)
        yield "echo", bool(self.hit and self.hit.fallout)
        yield "foreign-peer", bool(peer and facts.pod_at(peer) is None)
        yield "logged", self.hit is not None
        yield "blamed", self.root.culprit is not None
        yield "preempted", bool(self.cause and self.cause.preempted)
        yield "offers-remedy", self.masked and bool(message.remedy_in(self.lines))
        if self.phase:
            yield self.phase.name, True

    def _names(self) -> Iterator[tuple[str, str]]:
        facts, culprit, container = self.facts, self.root.culprit, self.container
        run, digest = self._run(), facts.progress_run.digest if facts.progress_run else None
        yield "log", f"the log of {run.pod.name}" if run else ""
        yield "pod", culprit.pod if culprit else ""
        yield "node", culprit.node or "" if culprit else ""
        yield "exits", str(self._exits() or "")
        yield "earlier", self._earlier_exception()
        yield "complaint", self._last_complaint()
        yield "nodes", str(len(self._witnesses.nodes))
        step = f"{digest.step:.0f}" if digest and digest.step is not None else ""
        yield "step", step
        since = f"after step {step}" if step else "in the middle of training" if facts.has_stepped else ""
        yield "since", since
        yield "when", since if facts.has_ever_stepped else self._before_any_step()
        yield "who", self._witnesses.who()
        yield "spread", self._witnesses.spread()
        yield "stacks", "py-spy dump" if self._is_running() else "each rank's last lines"
        yield "shm", "" if self._shm() == "default" else self._shm()
        yield "world", str(self._world or "")
        yield "phase", self.phase.words if self.phase else ""
        yield "widest", str(max((role.template.gpus for role in facts.job.roles), default=0) or "")
        yield "pods", str(sum(role.replicas for role in facts.job.roles if role.trains) or "")
        if self.root.code == "loss-diverged" and (first := _STEP.search(self.lines[0])):
            yield "first_bad", first[1]
        if self.root.code == "collective-timeout":
            yield from waiters.names_of_waiters(self.situation.failures.causes, self._world, facts).items()
        if self.root.code == "gpu-oom":
            yield from memory.names_in(self.lines[0]).items()
        if warning := self._forewarning():
            yield "warning", warning.summary
            yield "its_help", warning.advice or warning.help
        if self.hit:
            yield "advice", self.root.fix
            yield "assertion", self.hit.scene.assertion.rstrip(" ,(") if self.hit.scene and self.frames else ""
            yield "peer", self.hit.details.get("peer", "")
            yield "peer_port", self.hit.details.get("port", "")
            yield "signal", particulars.signal_name(self.hit.details.get("signal", ""))
            yield "repeated", format_duration(_lasted(self.hit))
        if container:
            yield "container", container.name
            yield "gpus", str(container.gpus or "")
            yield "memory", f"{container.memory / 2**30:.3g} GiB" if container.memory else ""
        if self.masked:
            named = particulars.names_in(self.lines[0])
            yield from named.items()
            server = facts.pod_at(named.get("endpoint", ""))
            yield "server", server.name if server and server.name not in named["endpoint"] else ""
            yield "error", message.exception_in(self.lines)
            yield "inner", message.wrapped_in(self.lines)
            yield "offer", message.remedy_in(self.lines)
