"""Counters in plain lines: text, key=value pairs, Python dicts and JSON."""

import re
from zlib import crc32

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

_COUNT = r"\d{1,3}(?:,\d{3}){1,4}(?![\d.])|\d{1,15}"
_OF_TOTAL = rf"(?: {{0,9}}(?:/|of) {{0,9}}(?P<total>{_COUNT}))?"
_NOT_A_MEASURE = r"(?!\d|\.\d|[a-z%]| ?(?:ms|sec)\b)"
_STEP = re.compile(
    rf"{WORD_START}(?P<kind>(?:global |(?:global|train(?:er|ing)?|current|cur|optimizer|opt)[_/]?){{0,2}})"
    rf"(?P<name>step|iteration|iter|itr|it(?=[ :=])|update|num_updates|(?:total[_ ])?timesteps|round|episode"
    rf"|batch|steps(?=[\"']?[:=])|(?:step|iter|iteration)s(?=[ :=\[]+\d+ ?/)"
    rf"|steps \d{{1,12}} (?:and|to))"
    rf"(?:_idx?|_num|_no)?(?:\(train\) )?(?P<gap>{GAP})"
    rf"(?P<value>{_COUNT})(?P<point>\.0+)?{_NOT_A_MEASURE}{_OF_TOTAL}"
)
_LESSER = ("batch", "episode", "round")
_MLPERF_KEY = re.compile(r'"key": "(\w+)"')
_MLPERF_COUNT = re.compile(r'"(?:first_epoch_num|epoch_num|samples_count)": ([\d.]+)')
_SKIPPED = re.compile(r"number of (?:skipped|nan) iterations: *(\d{1,9})|\bskipped=(\d{1,12})")
_NOT_A_STEP = re.compile(
    r"retry|retries|attempt|waiting|heartbeat|keep.?alive|resum|restor|\bload(?:ing|ed)\b|checkpoint|\bsav(?:ing|ed)\b"
    r"|\bcache\b|(?:^|[ *])\*\*$|^#{2,4} $"  # the last two are Markdown, in a model's answers
    r"|\b(?:max|every|per|until|last|start(?:ing)? (?:at|from)|warm.?up|total|best|rendezvous|poll(?:ing)?)[ _]$"
)
_NOT_TRAINING_YET = re.compile(r"(?:tokeni[sz]|preprocess|download|encod|cach|skipp|prefetch)ing $")


def read_counters(body: str) -> Reading | None:
    """Step, iteration, batch and epoch counters in text, key=value pairs, Python dicts and JSON."""
    text = body.lower()
    step = _best_step(text)
    epoch = EPOCH.search(text) if "ep" in text or "train: " in text else None
    first = step or epoch
    if not first:
        return None
    finite = finite_loss(text)
    label = text[: first.start()]
    measured = finite is not None or METRIC.search(text) is not None
    # Settings have the same words: 'batch=32, lr=0.1'.
    may_be_setting = finite is None and (not step or step["name"] in ("batch", "steps"))
    if finite is None and (_NOT_A_STEP.search(label) or (not measured and WAITS.search(text))):
        return None
    reading = _counter_reading(step, epoch, finite)
    # A count of its own is no proof ('Step 2: download'), so it must be seen to move within one wording.
    stands_alone = step is not None and reading.total is not None and not text[step.end() :].strip("]:")
    reading.proven = stands_alone or (measured and not may_be_setting) or (measured and reading.total is not None)
    if reading.value == 0 and EVALUATION.search(text, first.end()):
        reading.proven = False  # the evaluation before the first step
    if not measured:
        reading.overall = False
        reading.counter += letters_of(text)
    evaluates = is_evaluation(label.partition("loss")[0]) and "train" not in text[first.start() :]
    if evaluates or (not measured and _NOT_TRAINING_YET.search(label)):
        reading.counter, reading.grade = f"evaluation {reading.counter}", Grade.WORK
    elif "skipped" in text:
        _note_skipped(reading, text)
    elif finite and reading.counter == "epoch" and (loss := LOSS.search(text)):
        reading.loss = loss["figure"]
    return reading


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


def _counter_reading(step: re.Match[str] | None, epoch: re.Match[str] | None, finite: bool | None) -> Reading:
    number = float(epoch["epoch"]) if epoch else None
    if step:
        grade = Grade.BATCH if step["name"].startswith("batch") else Grade.STEP
        overall = _is_overall(step)
        name = f"global {step['name']}" if overall else step["name"].partition(" ")[0]
        return Reading(name, grade, number_in(step["value"]), number_in(step["total"]), number, finite, overall=overall)
    assert epoch
    if epoch["value"]:
        return Reading("batch", Grade.BATCH, float(epoch["value"]), float(epoch["total"]), number, finite)
    if finite is not None and "." in epoch["epoch"]:
        # Hugging Face rounds the epoch, so it stands still over many steps.
        return Reading("logged loss", Grade.EPOCH, finite=finite)
    return Reading("epoch", Grade.EPOCH, number, number_in(epoch["epochs"]), number, finite)


def _note_skipped(reading: Reading, text: str) -> None:
    for lately, in_all in _SKIPPED.findall(text):
        if in_all:
            reading.skipped_in_all = float(in_all)
        else:
            reading.skipped = max(reading.skipped or 0, float(lately))
    if reading.finite is None and reading.skipped == 0 and has_no_gradient(text):
        reading.finite = False  # Megatron leaves out a loss that is NaN
