"""What a probe saw in a job, for the text report."""

from collections.abc import Iterator, Sequence

from monitor.export.terminal import Field, paragraph
from monitor.model.probe import Frame, Inspection, RankGroup
from monitor.model.report import Location
from monitor.model.text import counted, printable

_FRAMES = 12
_NAMES = 3


def inspection_fields(inspection: Inspection) -> Iterator[Field]:
    yield "probe", paragraph(inspection.summary)
    if inspection.why_unsettled:
        yield "", paragraph(f"not proven: {inspection.why_unsettled}")
    yield "ranks", [line for group in inspection.groups for line in paragraph(_group(group))]
    # Where all do the same, their common stack is the one to read.
    shown = next((group for group in inspection.groups if group.odd), next(iter(inspection.groups), None))
    if shown and shown.stack:
        whose = f"rank {shown.ranks[0]}" if shown.ranks else next(iter(shown.pods), "the first rank")
        frames = [f"| {printable(frame_text(frame))}" for frame in shown.stack[:_FRAMES]]
        more = ["(more with -o json)"] * (len(shown.stack) > _FRAMES)
        yield "stack", [f"of {printable(whose)}, innermost first", *frames, *more]


def frame_text(frame: Frame | Location) -> str:
    return f"{frame.function} ({frame.file}:{frame.line})"


def _group(group: RankGroup) -> str:
    ranks = _some([str(rank) for rank in group.ranks], group.count)
    members = " in ".join(filter(None, (ranks, _some(group.pods, len(group.pods)))))
    return f"{counted(group.count, 'rank')} {group.doing}" + (f": {members}" if members else "")


def _some(names: Sequence[str], count: int) -> str:
    shown = names[:_NAMES]
    return ", ".join(shown) + ", ..." * (0 < len(shown) < count)
