"""Counters in plain lines: text, key=value pairs, Python dicts and JSON."""

import re
from zlib import crc32

from msgspec import Struct

from monitor.logs.alike import NOWHERE, once_for_alike, place_of
from monitor.logs.divergence import LOSS, finite_loss, has_no_gradient
from monitor.logs.reading import (
    EPOCH,
    EVALUATION,
    GAP,
    METRIC,
    NO_COUNTER,
    WAITS,
    WORD_START,
    Grade,
    Reading,
    is_evaluation,
    letters_of,
    number_in,
)
from monitor.model.patterns import lazy_pattern

_COUNT = r"\d{1,3}(?:,\d{3}){1,4}(?![\d.])|\d{1,15}"
_OF_TOTAL = rf"(?: {{0,9}}(?:/|of) {{0,9}}(?P<total>{_COUNT}))?"
_NOT_A_MEASURE = r"(?!\d|\.\d|[a-z%]| ?(?:ms|sec)\b)"
_STEP = lazy_pattern(
    rf"{WORD_START}(?P<kind>(?:global |(?:global|train(?:er|ing)?|current|cur|optimizer|opt)[_/]?){{0,2}})"
    rf"(?P<name>step|iteration|iter|itr|it(?=[ :=])|update|num_updates|(?:total[_ ])?timesteps|round|episode"
    rf"|batch|steps(?=[\"']?[:=])|(?:step|iter|iteration)s(?=[ :=\[]+\d+ ?/)"
    rf"|steps \d{{1,12}} (?:and|to))"
    rf"(?:[_ ]index|_idx?|_num|_no|/(?:max|total)_steps(?={GAP}\d{{1,15}}/))?(?:\(train\) )?(?P<gap>{GAP})"
    rf"(?P<value>{_COUNT})(?P<point>\.0+)?{_NOT_A_MEASURE}{_OF_TOTAL}"
)
_LESSER = ("batch", "episode", "round")
_MLPERF_KEY = lazy_pattern(r'"key": "(\w+)"')
_MLPERF_COUNT = lazy_pattern(r'"(?:first_epoch_num|epoch_num|samples_count)": ([\d.]+)')
_SKIPPED = lazy_pattern(r"number of (?:skipped|nan) iterations: *(\d{1,9})|\bskipped=(\d{1,12})")
_NOT_A_STEP = lazy_pattern(
    r"retry|retries|attempt|waiting|heartbeat|keep.?alive|resum|restor|\bload(?:ing|ed)\b|checkpoint|\bsav(?:ing|ed)\b"
    r"|\bcache\b|[a-z](?:error|exception): (?![-\d])"
    r"|(?:^|[ *])\*\*$|^#{2,4} $"  # the last two are Markdown, in a model's answers
    r"|\b(?:max|every|per|until|last|start(?:ing)? (?:at|from)|warm.?up|total|best|rendezvous|poll(?:ing)?)[ _]$"
)
_RESUMES = lazy_pattern(r"\b(?:resum(?:e|ed|ing)|restor(?:ed|ing)|load(?:ed|ing)) ")
_NOT_TRAINING_YET = lazy_pattern(r"(?:tokeni[sz]|preprocess|download|encod|cach|skipp|prefetch)ing $")
_BARE_COUNT = lazy_pattern(r" *\[? *(\d{1,12}) ?/ ?(\d{1,12})\]?[ :|,]+(?:train\w*[_ /])?$")
_FIGURES_MATTER = lazy_pattern(r"nan|inf(?!o)")


class _Layout(Struct, frozen=True, gc=False):
    """What a line's wording says of its counter, and where in the line the numbers stand."""

    counter: str
    grade: Grade
    finite: bool | None
    proven: bool
    overall: bool
    value: slice
    total: slice
    epoch: slice
    loss: slice
    evaluation_follows: bool  # at step 0 that is the one before training
    tells_of_skips: bool


def read_counters(body: str) -> Reading | None:
    """Step, iteration, batch and epoch counters in text, key=value pairs, Python dicts and JSON."""
    text = body.lower()
    is_shared, layout = _shared_layout(text)
    if not (layout := layout if is_shared else _layout(text)):
        return None
    value, total, epoch = text[layout.value], text[layout.total], text[layout.epoch]
    reading = Reading(
        layout.counter,
        layout.grade,
        float(value.replace(",", "")) if value else None,
        float(total.replace(",", "")) if total else None,
        float(epoch) if epoch else None,
        layout.finite,
    )
    reading.proven = layout.proven and not (layout.evaluation_follows and reading.value == 0)
    reading.overall, reading.loss = layout.overall, text[layout.loss]
    if layout.tells_of_skips:
        _note_skipped(reading, text)
    return reading


def sound_step_in(body: str) -> tuple[str, slice, slice] | None:
    """The counter, and the places of its plain number and its epoch, if all like lines give a finite loss with it."""
    _, layout = _shared_layout(body.lower())
    if not layout or not layout.finite or layout.tells_of_skips or not body[layout.value].isdigit():
        return None
    return layout.counter, layout.value, layout.epoch


@once_for_alike
def _shared_layout(text: str) -> tuple[bool, _Layout | None]:
    """Like lines share none where a zero makes a difference: in 'step 2.0', or in a loss beside a NaN."""
    if _FIGURES_MATTER.search(text) or any(step["point"] for step in _STEP.finditer(text)):
        return False, None
    return True, _layout(text)


def _layout(text: str) -> _Layout | None:
    step = _best_step(text)
    epoch = EPOCH.search(text) if "ep" in text or "train: " in text else None
    first = step or epoch
    if not first:
        return None
    finite = finite_loss(text)
    label = text[: first.start()]
    measured = finite is not None or METRIC.search(text) is not None
    # Settings have the same words: 'batch=32, lr=0.1'.
    may_be_setting = finite is None and (not step or step["name"].endswith(("batch", "steps")))
    if finite is None and (_NOT_A_STEP.search(label) or (not measured and WAITS.search(text))):
        return None
    if step and not (measured or epoch or step["total"]) and (step["name"], step["gap"]) == ("batch", "="):
        return None  # a batch's size, which may grow while it is filled
    counter, grade, value, total, number = _counter(step, epoch, finite)
    # A count of its own is no proof ('Step 2: download'), so it must be seen to move within one wording.
    stands_alone = step is not None and total is not NOWHERE and not text[step.end() :].strip("]:")
    proven = stands_alone or (measured and (not may_be_setting or total is not NOWHERE))
    if finite is None and _RESUMES.search(text):
        proven = False  # it may be the step of the checkpoint
    if not measured:
        counter += letters_of(text)
    evaluates = is_evaluation(label.partition("loss")[0]) and "train" not in text[first.start() :]
    is_work = evaluates or (not measured and _NOT_TRAINING_YET.search(label) is not None)
    if is_work:
        counter, grade = f"evaluation {counter}", Grade.WORK
    skips = not is_work and "skipped" in text
    loss = LOSS.search(text) if finite and counter == "epoch" and not skips else None
    return _Layout(
        counter,
        grade,
        finite,
        proven,
        overall=measured and step is not None and _is_overall(step),
        value=value,
        total=total,
        epoch=number,
        loss=place_of(loss, "figure"),
        evaluation_follows=EVALUATION.search(text, first.end()) is not None,
        tells_of_skips=skips,
    )


def read_mlperf(body: str) -> Reading | None:
    """MLPerf's events. Most record a setting, and all carry numbers: only statistics and the end of a block count."""
    if ":::MLL" not in body or not (key := _MLPERF_KEY.search(body)):
        return None
    text = body.lower()
    if key[1] not in ("tracked_stats", "train_loss", "block_stop", "epoch_stop"):
        return NO_COUNTER
    finite = finite_loss(text.replace('", "value"', '"'))
    if step := _best_step(text.partition('"metadata"')[2]):
        return Reading("step", Grade.STEP, number_in(step["value"]), finite=finite, proven=True)
    if key[1] == "tracked_stats" and finite is None:
        return NO_COUNTER
    counts = " ".join(_MLPERF_COUNT.findall(text))  # epochs, samples or tokens, by the benchmark
    return Reading(key[1], Grade.EPOCH, finite=finite, proven=True, fingerprint=crc32(counts.encode()) or None)


def read_loss(body: str) -> Reading | None:
    """A loss that keeps changing shows steps, even where we cannot tell which number counts them."""
    text = body.lower()
    if not (loss := LOSS.search(text)):
        return None
    label = text[: loss.start()]
    finite = finite_loss(text)
    if count := _BARE_COUNT.match(label):  # it may count epochs, within which the loss goes on changing
        value, total = float(count[1]), float(count[2])
        return Reading("count", Grade.BATCH, value, total, finite=finite, proven=True, loss=loss["figure"])
    grade = Grade.WORK if is_evaluation(label) else Grade.EPOCH
    figure = text[loss.start("figure") :].partition(" ")[0]
    fingerprint = None if finite is False else crc32(figure.encode())
    return Reading(f"loss {letters_of(text)}", grade, finite=finite, fingerprint=fingerprint)


def _best_step(text: str) -> re.Match[str] | None:
    """The global step, else the first counter in the line, but a step rather than a batch, which may be its size."""
    lesser = first = None
    for step in _STEP.finditer(text):
        if step["point"] and not (step["kind"] or step["gap"].startswith(("'", '"'))):
            continue  # outside a dict, 'step 2.0' is a time
        if _is_overall(step) or (first is None and "global" not in text and step["name"] not in _LESSER):
            return step
        if step["name"] in _LESSER:
            lesser = lesser or step
        else:
            first = first or step
    return first or lesser


def _is_overall(step: re.Match[str]) -> bool:
    return step["name"] == "num_updates" or ("global" in step["kind"] and step["name"] not in _LESSER)


def _counter(
    step: re.Match[str] | None, epoch: re.Match[str] | None, finite: bool | None
) -> tuple[str, Grade, slice, slice, slice]:
    """Its name and grade, and the places of its value, its total and its epoch."""
    number = place_of(epoch, "epoch")
    if step:
        grade = Grade.BATCH if step["name"].startswith("batch") else Grade.STEP
        name = f"global {step['name']}" if _is_overall(step) else step["name"].partition(" ")[0]
        return name, grade, place_of(step, "value"), place_of(step, "total"), number
    assert epoch
    if epoch["value"]:
        return "batch", Grade.BATCH, place_of(epoch, "value"), place_of(epoch, "total"), number
    if finite is not None and "." in epoch["epoch"]:
        # Hugging Face rounds the epoch, so it stands still over many steps.
        return "logged loss", Grade.EPOCH, NOWHERE, NOWHERE, NOWHERE
    return "epoch", Grade.EPOCH, number, place_of(epoch, "epochs"), number


def _note_skipped(reading: Reading, text: str) -> None:
    for lately, in_all in _SKIPPED.findall(text):
        if in_all:
            reading.skipped_in_all = float(in_all)
        else:
            reading.skipped = max(reading.skipped or 0, float(lately))
    if reading.finite is None and reading.skipped == 0 and has_no_gradient(text):
        reading.finite = False  # Megatron leaves out a loss that is NaN
