"""The ways in which training programs print progress, each read into the same `Reading`."""

import math
import re
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple
from zlib import crc32

import re2
from msgspec import Struct

from monitor.logs.divergence import LOSS, Table, finite_loss, has_no_gradient, is_finite
from monitor.logs.shapes import re2_options


class Grade(IntEnum):
    """How good a measure of training a counter is. The best one that a job prints is its step."""

    WORK = 0  # downloads, tokenising, evaluation: life, but no training step
    EPOCH = 1
    BATCH = 2
    STEP = 3
    OWN = 4


class Reading(Struct, gc=False):
    counter: str  # lines with the same name report the same counter
    grade: Grade
    value: float | None = None  # None where each new line stands for a step
    total: float | None = None
    epoch: float | None = None
    finite: bool | None = None  # whether the loss is; None if the line gives none
    terms: bool | None = None  # the same for figures that may be a loss under another name
    proven: bool = False  # one such line shows training, without waiting for the counter to move
    bar: bool = False
    fingerprint: int | None = None  # where there is no value: a line that repeats it is no step
    loss: str = ""  # beside an epoch alone: while it changes, steps go on within the epoch
    skipped: float | None = None  # steps skipped since the line before
    skipped_in_all: float | None = None


class Format(NamedTuple):
    cue: str  # RE2; found in every line that `read` accepts
    read: Callable[[str], Reading | None]


_COUNT = r"\d{1,3}(?:,\d{3}){1,4}(?![\d.])|\d{1,15}"
_GAP = r"""["']?[ :=#\[(|]{0,12}["']?"""
_OF_TOTAL = rf"(?: {{0,9}}(?:/|of) {{0,9}}(?P<total>{_COUNT}))?"
_NOT_A_MEASURE = r"(?!\d|\.\d|[a-z%]| ?(?:ms|sec)\b)"
_WORD_START = r"(?<![\w/-])"
_STEP = re.compile(
    rf"{_WORD_START}(?:(?:global|train(?:er|ing)?|current|cur|optimizer|opt)[_/]?){{0,2}}"
    rf"(?P<name>step|iteration|iter|itr|it(?=[ :=])|update|num_updates|(?:total[_ ])?timesteps|round|episode"
    rf"|batch(?:_idx)?|steps(?=[\"']?[:=]))(?:\(train\) )?{_GAP}(?P<value>{_COUNT}){_NOT_A_MEASURE}{_OF_TOTAL}"
)
_EPOCH = re.compile(
    rf"{_WORD_START}(?:(?:train|current)[_/])?(?:epoch|ep|train(?=: \d+ \[))(?:\(train\))?{_GAP}"
    rf"(?P<epoch>\d{{1,9}}(?:\.\d+)?)"
    rf"(?: ?(?:/|of) ?(?P<epochs>\d{{1,9}}))?"
    rf"(?:\]?[ :,|]{{0,4}}[\[( ] {{0,9}}(?P<value>\d{{1,12}}) ?/ {{0,9}}(?P<total>\d{{1,12}}))?"
)
_METRIC = re.compile(
    r"loss|\b(?:acc|accuracy|lr|ppl|perplexity|reward|grad_?norm|throughput|mfu|tflops)\b|learning.rate"
    r"|(?:it|img|images|samples|tokens?|examples|steps?)/s|s(?:ec)?/(?:it|step)"
)
_SKIPPED = re.compile(r"number of (?:skipped|nan) iterations: *(\d{1,9})|\bskipped=(\d{1,12})")
_EVALUATION = re.compile(r"(?<![a-z])(?:eval|valid|val(?![a-z])|test(?:ing)?(?![a-z])|predict|sanity|inference)")
_TRAINING = re.compile(r"(?<![a-z])(?:train|epoch|episode|step|iter|fine.?tun)")
_NOT_A_STEP = re.compile(
    r"retry|retries|attempt|waiting|heartbeat|keep.?alive|resum|restor|\bload(?:ing|ed)\b|checkpoint|\bsav(?:ing|ed)\b"
    r"|\b(?:max|every|per|until|last|start(?:ing)? (?:at|from)|warm.?up|total|best|rendezvous|poll(?:ing)?)[ _]$"
)
_WAITS = re.compile(r"retry|retries|attempt|wait|heartbeat|keep.?alive|\bpoll|sleep|connect|rendezvous")
_PREPARATION = re.compile(
    r"load|fetch|tokeni[sz]|\bmap\b|filter|generat|extract|resolv|process|convert|cach|scan|sav(?:e|ing)|writ|read"
    r"|pars|group|pack|format|index|comput|captur|compil|finding|calibrat|quantiz|split|creat|build|copy|shuffl"
)
_NOT_TRAINING_YET = re.compile(r"(?:tokeni[sz]|preprocess|download|encod|cach|skipp|prefetch)ing $")
_NOT_WORDS = re.compile(r"[^a-z]+")

_AMOUNT = r"\d{1,15}(?:\.\d{1,3})?[kmgt]?"
_TQDM = re.compile(
    rf"(?:\| *(?P<value>{_AMOUNT})/(?P<total>{_AMOUNT}|\?)|(?<![\w./])(?P<count>{_AMOUNT}) ?[a-z]{{1,12}})"
    r" \[[\d:]{4,12}(?:<[\d:?]{1,12})?, *(?:[\d.?]{1,12} ?(?P<unit>[a-z/ ]{1,24}))?"
)
_RICH = re.compile(r"[━╸╺─] +(?P<value>\d{1,12})/(?P<total>\d{1,12}) +\d")
_TRAINING_UNIT = re.compile(r"(?:s/)?(?:it|batch|batches|steps?|iters?|epochs?|updates?)(?:/s)?")
_KERAS = re.compile(r" *(\d{1,12})/(\d{1,12}|unknown) (?:\[[=>.]+\] |━+ )?(?:- )?(?:eta: |\d+(?:s|:\d\d))")
_NUMBERED = re.compile(
    r"(?:\[(\d{1,9})\]\s+[\w' -]{1,60}[-_ ][\w@.-]{1,40}: ?"
    r"|^(\d{1,9})(?::\s+learn: |\s+images/sec: [^()]*\([^()]*\)\s+))(-?\d|-?nan|inf)"
)
_OVERFLOW = re.compile(r"overflow.*(?:reducing (?:loss scale )?to|setting loss scale to:?) (\d{1,20}(?:\.\d+)?)")
_MULTIPLIERS = {"k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12}


def _number(text: str | None) -> float | None:
    if not text or not text[0].isdigit():
        return None
    if text[-1] in _MULTIPLIERS:
        return float(text[:-1]) * _MULTIPLIERS[text[-1]]
    return float(text.replace(",", ""))


def _words(text: str) -> str:
    return _NOT_WORDS.sub("", text)[-48:]


def _is_evaluation(label: str) -> bool:
    """Whichever kind of word comes last decides: 'train.py: eval', 'epoch 3 validation', 'eval done, train'."""
    evaluation = _EVALUATION.search(label)
    return evaluation is not None and "train" not in label[evaluation.end() :]


def _read_bar(body: str) -> Reading | None:
    text = body.lower()
    bar = _TQDM.search(text) or _RICH.search(text)
    if not bar:
        return None
    parts = bar.groupdict()
    label = text[: bar.start()].partition("%|")[0]
    if _WAITS.search(label):
        return Reading("wait", Grade.WORK, 0)
    epoch = _EPOCH.search(label)
    finite = finite_loss(text)
    name = _words(label)
    grade = _bar_grade(label, (parts.get("unit") or "it").strip(), finite is not None)
    total = _number(parts["total"])
    return Reading(
        f"bar {name} {total}",
        grade,
        _number(parts["value"] or parts["count"]),
        total,
        float(epoch["epoch"]) if epoch else None,
        finite,
        proven=True,
        bar=True,
    )


def _bar_grade(label: str, unit: str, has_loss: bool) -> Grade:
    if _is_evaluation(label) or ("images" in label and "map" in label):  # the second is YOLO's validation
        return Grade.WORK
    if has_loss:
        return Grade.BATCH
    if _PREPARATION.search(label):
        return Grade.WORK
    if _TRAINING.search(label):
        return Grade.BATCH
    return Grade.BATCH if _TRAINING_UNIT.fullmatch(unit) else Grade.WORK


def _read_keras(body: str) -> Reading | None:
    text = body.lower()
    if not (found := _KERAS.match(text)):
        return None
    finite = finite_loss(text)
    grade = Grade.WORK if finite is None else Grade.BATCH  # downloads and predictions use the same bar
    redrawn = found[1] != found[2]
    return Reading(
        f"keras {found[2]}", grade, float(found[1]), _number(found[2]), finite=finite, proven=True, bar=redrawn
    )


def _read_numbered(body: str) -> Reading | None:
    """Lines that begin with their number: XGBoost, LightGBM, CatBoost and TensorFlow's benchmarks."""
    if not (found := _NUMBERED.search(body.lower())):
        return None
    return Reading("round", Grade.STEP, float(found[1] or found[2]), finite=is_finite(found[3]), proven=True)


def _read_step_rate(body: str) -> Reading | None:
    """An Estimator prints its rate only after so many more steps."""
    return Reading("rate", Grade.EPOCH, proven=True) if "global_step/sec: " in body else None


def _read_overflow(body: str) -> Reading | None:
    """A loss scaler skips its first steps by design. Only at the bottom of its range does that mean divergence."""
    if not (found := _OVERFLOW.search(body.lower())):
        return None
    scale = float(found[1])
    return (
        Reading("overflow", Grade.WORK, -scale)
        if scale > 1
        else Reading("skip", Grade.EPOCH, None, finite=False, proven=True)
    )


def _read_counters(body: str) -> Reading | None:
    """Step, iteration, batch and epoch counters in text, key=value pairs, Python dicts and JSON."""
    text = body.lower()
    step = _best_step(text)
    epoch = _EPOCH.search(text) if "ep" in text or "train: " in text else None
    first = step or epoch
    if not first:
        return None
    finite = finite_loss(text)
    label = text[: first.start()]
    measured = finite is not None or _METRIC.search(text) is not None
    # Settings have the same words: 'batch=32, lr=0.1'.
    may_be_setting = finite is None and (not step or step["name"] in ("batch", "steps"))
    if finite is None and (_NOT_A_STEP.search(label) or (not measured and _WAITS.search(text))):
        return None
    reading = _counter_reading(step, epoch, finite)
    # A count of its own is no proof ('Step 2: download'), so it must be seen to move within one wording.
    stands_alone = step is not None and reading.total is not None and not text[step.end() :].strip("]:")
    reading.proven = stands_alone or (measured and not may_be_setting) or (measured and reading.total is not None)
    if not measured:
        reading.counter += _words(text)
    evaluates = _is_evaluation(label.partition("loss")[0]) and "train" not in text[first.start() :]
    if evaluates or (not measured and _NOT_TRAINING_YET.search(label)):
        reading.counter, reading.grade = f"evaluation {reading.counter}", Grade.WORK
    elif "skipped" in text:
        _note_skipped(reading, text)
    elif finite and reading.counter == "epoch" and (loss := LOSS.search(text)):
        reading.loss = loss["figure"]
    return reading


def _read_loss(body: str) -> Reading | None:
    """A loss that keeps changing shows steps, even where we cannot tell which number counts them."""
    text = body.lower()
    if not (loss := LOSS.search(text)):
        return None
    label = text[: loss.start()]
    finite = finite_loss(text)
    grade = Grade.WORK if _is_evaluation(label) else Grade.EPOCH
    figure = text[loss.start("figure") :].partition(" ")[0]
    fingerprint = None if finite is False else crc32(figure.encode())
    return Reading(f"loss {_words(text)}", grade, finite=finite, fingerprint=fingerprint)


def with_table(reading: Reading | None, table: Table, body: str) -> Reading | None:
    """A row of figures is a step of its own, or gives its loss to the bar that it labels."""
    if not (row := table.row(body.lower())):
        return reading
    if reading is None:
        grade = Grade.EPOCH if table.counter == "epoch" else Grade.STEP
        return Reading("row", grade, row.number, row.total, finite=row.finite, proven=True)
    if reading.finite is None:
        reading.finite = row.finite
        reading.epoch = row.number if table.counter == "epoch" else reading.epoch
    return reading


def _best_step(text: str) -> re.Match[str] | None:
    """The first counter in the line, but a step rather than a batch ('batch 64' may be its size)."""
    first = _STEP.search(text)
    if first and first["name"] in ("batch", "episode", "round"):
        return _STEP.search(text, first.end()) or first
    return first


def _counter_reading(step: re.Match[str] | None, epoch: re.Match[str] | None, finite: bool | None) -> Reading:
    number = float(epoch["epoch"]) if epoch else None
    if step:
        grade = Grade.BATCH if step["name"].startswith("batch") else Grade.STEP
        return Reading(step["name"], grade, _number(step["value"]), _number(step["total"]), number, finite)
    assert epoch
    if epoch["value"]:
        return Reading("batch", Grade.BATCH, float(epoch["value"]), float(epoch["total"]), number, finite)
    if finite is not None and "." in epoch["epoch"]:
        # Hugging Face rounds the epoch, so it stands still over many steps.
        return Reading("logged loss", Grade.EPOCH, finite=finite)
    return Reading("epoch", Grade.EPOCH, number, _number(epoch["epochs"]), number, finite)


def _note_skipped(reading: Reading, text: str) -> None:
    for lately, in_all in _SKIPPED.findall(text):
        if in_all:
            reading.skipped_in_all = float(in_all)
        else:
            reading.skipped = max(reading.skipped or 0, float(lately))
    if reading.finite is None and reading.skipped == 0 and has_no_gradient(text):
        reading.finite = False  # Megatron leaves out a loss that is NaN


def own_format(pattern: str) -> Format:
    """A job's own pattern. Its step is the group named `step`, or else the first; with no group, any new line."""
    regex = re2.compile(pattern, re2_options(1 << 20))
    unnamed = [index for index in range(1, regex.groups + 1) if index not in regex.groupindex.values()]
    others = [index for name, index in regex.groupindex.items() if name not in ("total", "epoch")]
    step_group = next(iter(sorted(unnamed + others)), regex.groupindex.get("epoch"))
    step_group = regex.groupindex.get("step", step_group)

    def read(body: str) -> Reading | None:
        if not (found := regex.search(body)):
            return None
        named = found.groupdict()
        value = _own_number(found.group(step_group)) if step_group else None
        total, epoch = _own_number(named.get("total")), _own_number(named.get("epoch"))
        return Reading("own", Grade.OWN, value, total, epoch, finite_loss(body.lower()), proven=True)

    return Format(pattern, read)


def _own_number(text: str | None) -> float | None:
    try:
        number = float((text or "").replace(",", ""))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


# A line is offered to the last of these first; a job's own pattern comes after them all.
FORMATS = (
    Format(r"(?i)loss", _read_loss),
    Format(
        r"(?i)step|iter|itr|\bit[:=]|update|round|episode|batch|epoch|[ \[|]ep[ :=]|[ \[|]it |train: \d+ \[",
        _read_counters,
    ),
    Format(r"global_step/sec: ", _read_step_rate),
    Format(r"(?i)overflow.*(?:reducing|setting loss scale)", _read_overflow),
    Format(r"\[\d+\]\s+[\w' -]+[-_ ][\w@.-]+:|:\s+learn: |\simages/sec: .*jitter", _read_numbered),
    Format(r"\d/(?:\d+|Unknown) (?:\[[=>.]|━|- |\d+s )", _read_keras),
    Format(r" \[\d+:[\d:]+[<,]|(?:━|╸|╺|─) +\d+/", _read_bar),
)
