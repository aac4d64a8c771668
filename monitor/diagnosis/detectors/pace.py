"""Jobs that go on stepping, but too slowly or to no purpose."""

import re

from monitor.diagnosis.findings import error_if, finding
from monitor.diagnosis.state.facts import Facts
from monitor.model.report import Finding, Severity
from monitor.model.time import format_duration

NON_FINITE_LINES = 3
SKIPPED_STEPS = 20
"""A loss scale may skip a good dozen steps on its way down."""

_NON_FINITE = re.compile(r"\b(?:nan|inf)\b", re.IGNORECASE)
_SKIPPED = re.compile(r"overflow|skip", re.IGNORECASE)


def training_slow(facts: Facts) -> Finding | None:
    run = facts.progress_run
    digest = run.digest if run and run.running else None
    if run is None or digest is None or digest.slow_since is None or not digest.usual_rate or not digest.recent_rate:
        return None
    lasted = (facts.progress_at or 0) - digest.slow_since
    if lasted < facts.settings.stall_timeout / 2:
        return None
    share = digest.recent_rate / digest.usual_rate
    message = f"for {format_duration(lasted)} steps have come at {share:.0%} of this job's earlier rate"
    evidence = [run.quote(digest.last_progress)] if digest.last_progress else []
    return finding("training-slow", Severity.WARNING, message, digest.slow_since, evidence)


def loss_diverged(facts: Facts) -> Finding | None:
    runs = [run for run in facts.stepping if run.running and run.digest and run.digest.diverged_since]
    run = max(runs, key=lambda run: run.progress_at or 0, default=None)
    digest = run.digest if run else None
    if run is None or digest is None or digest.diverged_since is None:
        return None
    first = digest.diverged_since
    non_finite = _NON_FINITE.search(first.text) is not None and _SKIPPED.search(first.text) is None
    if digest.diverged_steps < (NON_FINITE_LINES if non_finite else SKIPPED_STEPS):
        return None
    lasted = (digest.last_output_at or 0) - first.at if first.at is not None else 0
    what = "had a loss that is not a number" if non_finite else "were all skipped"
    message = f"the last {digest.diverged_steps} reported steps {what}"
    evidence = [run.quote(line) for line in (first, digest.last_progress) if line]
    # The fewer the lines, the longer they must span.
    patience = facts.settings.stall_timeout / (5 if digest.diverged_steps > 2 * NON_FINITE_LINES else 2)
    one_of_many = facts.has_other_tasks(run.pod) and len(runs) < len(facts.running)
    severity = error_if(lasted >= patience and not one_of_many)
    return finding("loss-diverged", severity, message, first.at, evidence, confirmed=not digest.loss_inferred)
