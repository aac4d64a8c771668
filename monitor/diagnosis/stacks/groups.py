"""Ranks by what they do, and the one that stands out."""

from collections import defaultdict
from collections.abc import Sequence

from monitor.diagnosis.stacks.rank import Rank, State
from monitor.model.probe import RankGroup, Ras, RasRank

_MOST_GROUPS = 8
_MOST_NAMED = 16

Groups = list[list[Rank]]  # the largest first


def grouped(ranks: Sequence[Rank]) -> Groups:
    groups: defaultdict[object, list[Rank]] = defaultdict(list)
    for rank in ranks:
        task = rank.shown
        awaited = task.awaited if rank.waiting_share > 0.5 else None
        state = State.WAITING if awaited and rank.state is State.FREE else rank.state
        groups[state, awaited, task.place.own or rank.frame or task.process.name].append(rank)
    return sorted(groups.values(), key=len, reverse=True)


def named_by_ras(ranks: Sequence[Rank], named: Sequence[RasRank]) -> list[Rank]:
    """RAS numbers a rank within one communicator, so its address and process say more."""
    if not named:
        return []
    by_process = {(host, rank.process.pid): rank for rank in ranks for host in (rank.view.pod.ip, "127.0.0.1")}
    by_number = {rank.number: rank for rank in ranks}
    return [rank for each in named if (rank := by_process.get((each.host, each.pid)) or by_number.get(each.rank))]


def odd_one(ranks: Sequence[Rank], groups: Groups, ras: Ras | None) -> Rank | None:
    """The one that does not wait; else the one that RAS misses or finds behind; else the one that is elsewhere."""
    if len(ranks) == 1:
        return ranks[0]
    busy = [group for group in groups if group[0].waiting_share <= 0.5 or group[0].state is State.STOPPED]
    if (
        busy
        and (len(busy) < len(groups) or any(group[0].state is not State.FREE for group in busy))
        and len(groups) > 1
    ):
        return min(busy, key=lambda group: (group[0].state.value, len(group)))[0]
    if ras and (named := named_by_ras(ranks, ras.missing or ras.lagging)) and len(named) * 2 <= len(ranks):
        return named[0]
    smallest = groups[-1]
    return smallest[0] if len(groups) > 1 and 2 * len(smallest) <= len(groups[-2]) else None


def described(groups: Groups, odd: Rank | None) -> tuple[RankGroup, ...]:
    others = [kept for group in groups if (kept := [rank for rank in group if rank is not odd])]
    shown = [_described(group, odd=False) for group in others[: _MOST_GROUPS - 1]]
    return (*shown, _described([odd], odd=True)) if odd else tuple(shown)


def _described(group: Sequence[Rank], odd: bool) -> RankGroup:
    one, several, where = group[0].doing()
    return RankGroup(
        len(group),
        f"{one if len(group) == 1 else several} {where}",
        tuple(rank.number for rank in group[:_MOST_NAMED] if rank.number is not None),
        tuple(dict.fromkeys(rank.view.pod.name for rank in group))[:_MOST_NAMED],
        group[0].shown.place.frames,
        odd,
    )


def sentence(groups: Sequence[RankGroup], odd: Rank | None, total: int) -> str:
    """Such as: 63 ranks wait in all_reduce (train.py:210); rank 17 on gpu-07 is blocked in read_shard (data.py:88)."""
    common = [group for group in groups if not group.odd][:2]
    clauses = [f"{_subject(group)} {group.doing}" for group in common]
    if rest := total - sum(group.count for group in common) - (odd is not None):
        clauses.append(f"{rest} {'is' if rest == 1 else 'are'} elsewhere")
    if odd:
        clauses.append(f"{odd.title} on {odd.view.pod.node or odd.view.pod.name} {groups[-1].doing}")
    return "; ".join(clauses)


def _subject(group: RankGroup) -> str:
    return f"{group.count} ranks" if group.count > 1 else f"rank {group.ranks[0]}" if group.ranks else "1 rank"
