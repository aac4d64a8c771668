"""Ask NCCL's RAS service, which every process with a communicator has run since NCCL 2.24.3."""

import re
import socket
import time
from collections import defaultdict
from typing import NamedTuple

import msgspec

from monitor.model.probe import Ras, RasRank

DEFAULT_PORT = 28028

_SECONDS = 5  # RAS's own patience with a process that does not answer
_PATIENCE_SECONDS = 4 * _SECONDS
_MOST_BYTES = 256 * 2**20
_MOST_RANKS = 64
_LOOPBACK = re.compile(r"(?:localhost|127\.0\.0\.1|0\.0\.0\.0|(\[::1?\])):([0-9]{1,5})")

_COMMUNICATOR = re.compile(r"#\d+-\d+ \((\w+)\) \w+")
_DIFFERENT = re.compile(r"different (\w+ )?(?:collective )?operation counts")
_COUNT = re.compile(r"ha(?:s|ve) (?:launched up to operation (\d+)|not launched any)")
_RANK = re.compile(r"Rank (\d+) .*process (\d+) on node (\S+)")

_Key = tuple[str, str]  # a communicator and a kind of collective


class Status(NamedTuple):
    counts: dict[_Key, dict[int, list[RasRank]]]  # who has launched how many; text names only the few that differ
    missing: list[RasRank]
    whole: bool  # it counts the collectives of sound communicators too


class _Rank(msgspec.Struct):
    rank: int
    host: str
    pid: int
    collective_counts: dict[str, int] = {}


class _Communicator(msgspec.Struct):
    hash: str
    ranks: list[_Rank] = []
    missing_ranks: list[_Rank] = []


class _Report(msgspec.Struct):
    communicators: list[_Communicator]


def on_loopback(address: str) -> tuple[str, int] | None:
    """The job chooses the address, and must not be able to send a probe to another host."""
    match = _LOOPBACK.fullmatch(address)
    return ("::1" if match[1] else "localhost", int(match[2])) if match and int(match[2]) < 2**16 else None


def ask(address: tuple[str, int]) -> Status | None:
    deadline, answer = time.monotonic() + _PATIENCE_SECONDS, bytearray()
    try:
        with socket.create_connection(address, _PATIENCE_SECONDS) as link, link.makefile("rb") as stream:
            link.sendall(b"CLIENT PROTOCOL 2\n")
            if not stream.readline(200).startswith(b"SERVER PROTOCOL"):
                return None
            for command in (f"TIMEOUT {_SECONDS}\n", "SET FORMAT json\n"):  # before 2.28.7 it refuses, and goes on
                link.sendall(command.encode())
                stream.readline(200)
            link.sendall(b"STATUS\n")
            while chunk := stream.read1(1 << 20):
                answer += chunk
                if len(answer) > _MOST_BYTES or time.monotonic() > deadline:
                    return None
        return _from_json(answer) if answer.lstrip().startswith(b"{") else _from_text(answer.decode(errors="replace"))
    except (OSError, ValueError):
        return None


def _from_json(answer: bytearray) -> Status:
    status = Status(defaultdict(lambda: defaultdict(list)), [], whole=True)
    communicators = msgspec.json.decode(answer, type=_Report).communicators
    for each in sorted(communicators, key=lambda each: -len(each.ranks) - len(each.missing_ranks)):
        status.missing.extend(RasRank(rank.rank, rank.host, rank.pid) for rank in each.missing_ranks)
        for rank in each.ranks:
            named = RasRank(rank.rank, rank.host, rank.pid)
            for kind, count in rank.collective_counts.items():
                status.counts[each.hash, kind][count].append(named)
    return status


def _from_text(answer: str) -> Status:
    status = Status(defaultdict(dict), [], whole=False)
    communicator, kind, ranks = "", "", None
    for line in answer.splitlines():
        if heading := _COMMUNICATOR.match(line):
            communicator, ranks = heading[1], status.missing if line.endswith("INCOMPLETE") else None
        elif different := _DIFFERENT.search(line):
            kind = different[1] or ""
        elif count := _COUNT.search(line):
            ranks = status.counts[communicator, kind].setdefault(int(count[1] or 0), [])
        if ranks is not None and (rank := _RANK.search(line)):
            ranks.append(RasRank(int(rank[1]), rank[3], int(rank[2])))
    return status


def compare(first: Status, last: Status) -> Ras:
    shared = [key for key in first.counts if key in last.counts]
    if any(max(last.counts[key]) > max(first.counts[key]) for key in shared):
        return Ras(advanced=True)
    still = [key for key in shared if first.counts[key].keys() == last.counts[key].keys()]
    missing = list(filter(set(first.missing).__contains__, last.missing))
    lagging = [rank for key in still if len(last.counts[key]) > 1 for rank in last.counts[key][min(last.counts[key])]]
    known = len(still) == len(shared) and (bool(shared) or last.whole)
    return Ras(False if known else None, _once_each(lagging), _once_each(missing))


def _once_each(ranks: list[RasRank]) -> tuple[RasRank, ...]:
    """A process is in several communicators. The first is the largest, where its rank is likeliest to be the job's."""
    first: dict[tuple[str, int], RasRank] = {}
    for rank in ranks:
        first.setdefault((rank.host, rank.pid), rank)
    return tuple(first.values())[:_MOST_RANKS]
