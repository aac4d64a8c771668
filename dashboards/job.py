"""One job's timeline: its verdict, progress, restarts and actions."""

from collections.abc import Iterable

from grafana_foundation_sdk.cog.builder import Builder
from grafana_foundation_sdk.models.dashboard import Dashboard, Panel

from dashboards.frame import JOB_UID, assemble, root_causes, variable
from dashboards.panels import VERDICT_COLOURS, lines, number, states, table

_CHOSEN = 'namespace="$namespace", kind="$kind", job_name="$job_name"'
_PHASE_COLOURS = {
    "queued": "purple",
    "starting": "blue",
    "training": "green",
    "suspended": "yellow",
    "succeeded": "dark-green",
    "failed": "red",
}
_SEVERITY_COLOURS = {"error": "red", "warning": "orange", "advice": "blue"}
_OUTCOME_COLOURS = {
    "announced": "yellow",
    "delayed": "dark-yellow",
    "resumed": "blue",
    "succeeded": "green",
    "failed": "red",
    "undone": "orange",
    "cancelled": "purple",
}


def _series(metric: str, where: str = "") -> str:
    return f"{metric}{{{_CHOSEN}{where}}}"


def _value(metric: str) -> str:
    return f"max({_series(metric)})"


def _position(metric: str, label: str, values: Iterable[str], by: str = "") -> str:
    """A label's current value as its position among `values`, since a state timeline draws numbers."""
    selectors = (_series(metric, f', {label}="{value}"') for value in values)
    return " or ".join(f"group by ({by}) ({each} > 0) * {position}" for position, each in enumerate(selectors))


_SINCE_LAST_STEP = f"time() - {_value('jobwarden_job_last_progress_timestamp_seconds')}"


def job_dashboard() -> Dashboard:
    variables = [
        variable("namespace", "Namespace", "jobwarden_job_info"),
        variable("kind", "Kind", 'jobwarden_job_info{namespace="$namespace"}'),
        variable("job_name", "Job", 'jobwarden_job_info{namespace="$namespace", kind="$kind"}'),
    ]
    panels = [*_headlines(), _cause(), *_timelines(), *_progress()]
    return assemble(JOB_UID, "Job", "What one training job has been doing, and what was done to it.", variables, panels)


def _headlines() -> list[Builder[Panel]]:
    gpus = _value("jobwarden_job_gpus")
    lost = f"{gpus} * (time() - {_value('jobwarden_job_wasting_since_timestamp_seconds')}) / 3600 or {gpus} * 0"
    return [
        number("GPUs", "Accelerators that the job's pods hold.", gpus),
        number("GPU-hours lost", "Since the present failure began.", lost, "short", alarm="red"),
        number("Step", "The last step seen.", _value("jobwarden_job_step"), "locale"),
        number("Since the last step", "How long ago the last step was seen.", _SINCE_LAST_STEP, "s"),
        number(
            "Time to first step",
            "From the start of the current attempt to its first step.",
            _value("jobwarden_job_time_to_first_step_seconds"),
            "s",
        ),
        number("Restarts", "Restarts that the job has been through.", _value("jobwarden_job_restarts"), alarm="orange"),
    ]


def _cause() -> Builder[Panel]:
    fixes = "topk by (code) (1, max by (code, fix) (jobwarden_code_info))"
    cause = f"{root_causes(_CHOSEN, 'code')} * on (code) group_left (fix) {fixes}"
    culprit = f"topk(1, max by (culprit_pod, culprit_node) ({_series('jobwarden_job_culprit_info')}))"
    row = f"({cause} * on () group_left (culprit_pod, culprit_node) {culprit} or on (code) {cause})"
    return table(
        "Root cause",
        "Empty while the job is healthy. For the evidence, run `jobwarden diagnose $kind/$job_name -n $namespace`.",
        {"code": "Cause", "confidence": "Confidence", "culprit_pod": "Pod", "culprit_node": "Node", "fix": "Fix"},
        {"GPUs held": f"{row} * on () group_left () {_value('jobwarden_job_gpus')}"},
        height=4,
    )


def _timelines() -> list[Builder[Panel]]:
    findings = _position("jobwarden_job_finding", "severity", _SEVERITY_COLOURS, by="code")
    actions = _position("jobwarden_job_action_timestamp_seconds", "outcome", _OUTCOME_COLOURS, by="action")
    return [
        states(
            "Verdict",
            "What jobwarden made of the job.",
            {"verdict": _position("jobwarden_job_verdict", "verdict", VERDICT_COLOURS)},
            VERDICT_COLOURS,
        ),
        states(
            "Phase",
            "Where the job was in its life.",
            {"phase": _position("jobwarden_job_phase", "phase", _PHASE_COLOURS)},
            _PHASE_COLOURS,
        ),
        states("Findings", "Each finding, for as long as it stood.", {"{{code}}": findings}, _SEVERITY_COLOURS, 6),
        states(
            "Actions",
            "The latest action on the job. A band begins when it was announced or ended.",
            {"{{action}}": actions},
            _OUTCOME_COLOURS,
        ),
    ]


def _progress() -> list[Builder[Panel]]:
    return [
        lines(
            "Progress",
            "A flat line is a pause, and a drop is a restart from a checkpoint.",
            {"step": _value("jobwarden_job_step")},
            "short",
        ),
        lines(
            "Step rate",
            "Steps a second, as of the last step.",
            {"steps a second": _value("jobwarden_job_steps_per_second")},
            "short",
        ),
        lines("Silence", "The time since the last step.", {"since the last step": _SINCE_LAST_STEP}, "s"),
        lines("Restarts over time", "Each rise is a restart.", {"restarts": _value("jobwarden_job_restarts")}, "none"),
    ]
