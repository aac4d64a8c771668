"""`jobwarden history`: past failures, from their records."""

import argparse
import asyncio
import heapq
import json
import sys
from collections.abc import Iterator
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO

from monitor.cli.namespaces import require_namespaces
from monitor.cli.options import add_cluster_arguments, hint_at_other_namespaces
from monitor.cli.progress import Progress
from monitor.cli.recollection import Recollection
from monitor.cluster import Api, ApiError, connect
from monitor.engine import Selector
from monitor.export import incident_csv, incident_text, wants_colour
from monitor.export.incident_json import incident_json, total_json
from monitor.export.json_report import SCHEMA
from monitor.incidents.reading import NotInstalledError, Reader
from monitor.model.errors import UsageError
from monitor.model.incident import Grouping, Incident, Summary, grand_total, totals
from monitor.model.time import parse_duration

_IN_MEMORY_BYTES = 8 * 2**20
_TOLD_IN_FULL = 3
_TOLD_OF_ONE_JOB = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", nargs="?", metavar="KIND/NAME", help="one job, which may be gone; default: all")
    add_cluster_arguments(parser)
    parser.add_argument(
        "--since",
        type=_duration,
        metavar="DURATION",
        help="those open at some time in the last 24h, 7d...; default: all",
    )
    parser.add_argument("--by", type=Grouping, choices=list(Grouping), help="totals, in place of the list")
    parser.add_argument("-o", "--output", choices=("text", "json", "csv"), default="text")


def _duration(text: str) -> float:
    if (seconds := parse_duration(text)) is None:
        raise argparse.ArgumentTypeError(f"{text!r} is no duration: write it as 90m, 24h or 7d")
    return seconds


class _Listing:
    """The server lists by name and we print by time, so each incident's text waits in a file until all are read."""

    def __init__(self, args: argparse.Namespace, spool: IO[bytes]) -> None:
        self.summaries: list[Summary] = []
        self.now = 0.0
        self._args, self._spool = args, spool
        self._places: list[tuple[float, int, int]] = []
        self._newest: list[tuple[float, int, Incident]] = []

    def add(self, incident: Incident) -> None:
        self.summaries.append(Summary.of(incident))
        if self._args.by:
            return
        text = self._text(incident).encode()
        self._places.append((-incident.began_at, self._spool.tell(), self._spool.write(text)))
        heapq.heappush(self._newest, (incident.began_at, -len(self._places), incident))
        if len(self._newest) > (_TOLD_OF_ONE_JOB if self._args.job else _TOLD_IN_FULL):
            heapq.heappop(self._newest)

    def texts(self) -> Iterator[str]:
        for _, offset, length in sorted(self._places):
            self._spool.seek(offset)
            yield self._spool.read(length).decode()

    def newest(self) -> list[Incident]:
        return [incident for *_, incident in sorted(self._newest, reverse=True)]

    def _text(self, incident: Incident) -> str:
        if self._args.output == "json":
            return json.dumps(incident_json(incident))
        if self._args.output == "csv":
            return incident_csv.incident_line(incident)
        return "\t".join(incident_text.row(incident, self.now))


def run(args: argparse.Namespace) -> int:
    selector, progress = Selector.parse(args.job, args.namespaces), Progress(sys.stderr)
    with SpooledTemporaryFile(_IN_MEMORY_BYTES) as spool:
        listing = _Listing(args, spool)
        try:
            problems = asyncio.run(_read(args, selector, listing, progress))
        except OSError as error:
            raise UsageError(f"cannot hold the records in a temporary file: {error.strerror}; set TMPDIR") from error
        finally:
            progress.clear()
        sys.stdout.writelines({"text": _as_text, "json": _as_json, "csv": _as_csv}[args.output](listing, args))
    for problem in problems:
        print(f"warning: {problem}", file=sys.stderr)
    if not listing.summaries:
        hint_at_other_namespaces(args)
    return 0


async def _read(args: argparse.Namespace, selector: Selector, listing: _Listing, progress: Progress) -> tuple[str, ...]:
    async with await connect(args.kubeconfig, args.context) as api:
        namespaces = selector.namespaces or (() if args.all_namespaces else (api.default_namespace,))
        scoped = Selector(selector.kind, selector.name, tuple(namespaces))
        reader, listing.now = Reader(api, partial(progress.show, "reading incidents")), api.now()
        try:
            async for incident in reader.read(scoped):
                if args.since is None or (incident.ended_at or listing.now) >= listing.now - args.since:
                    listing.add(incident)
            if not listing.summaries:
                await require_namespaces(api, scoped, needs_pods=False)
        except NotInstalledError:
            raise UsageError("this cluster keeps no history: the CRD incidents.jobwarden.io is not installed") from None
        except ApiError as error:
            raise UsageError(f"cannot read the incidents: {error}") from error
        return reader.problems


async def recollect(past: Recollection, api: Api, selector: Selector) -> None:
    """For `diagnose`: all of one job's incidents, or else those that still say something of a job."""
    await require_namespaces(api, selector)
    reader = Reader(api)
    try:
        async for incident in reader.read(selector, () if selector.name else ("open", "stopped")):
            past.add(incident)
    except NotInstalledError:
        return
    except ApiError as error:
        past.problems.append(f"cannot read the daemon's Incidents: {'forbidden' if error.status == 403 else error}")
    past.problems += reader.problems


def _as_text(listing: _Listing, args: argparse.Namespace) -> Iterator[str]:
    colour, count = wants_colour(sys.stdout), len(listing.summaries)
    if not count:
        yield "No incidents are on record.\n"
        return
    if args.by:
        yield incident_text.render_totals(totals(listing.summaries, args.by), args.by, colour)
    else:
        yield incident_text.render_rows([text.split("\t") for text in listing.texts()], colour)
    for incident in listing.newest():
        yield "\n" + incident_text.render_incident(incident, listing.now, colour)
    yield "\n" + incident_text.render_sum(grand_total(listing.summaries))
    if not args.by and count > len(listing.newest()):
        yield f"The latest {len(listing.newest())} are told in full. For others, name a job or use -o json.\n"


def _as_json(listing: _Listing, args: argparse.Namespace) -> Iterator[str]:
    if args.by:
        rows = [total_json(total, args.by) for total in totals(listing.summaries, args.by)]
        yield json.dumps({"schema": SCHEMA, "by": args.by, "totals": rows}, indent=2) + "\n"
        return
    yield f'{{"schema": {SCHEMA}, "incidents": ['
    for place, text in enumerate(listing.texts()):
        yield f"{',' if place else ''}\n{text}"
    yield "\n]}\n"


def _as_csv(listing: _Listing, args: argparse.Namespace) -> Iterator[str]:
    if args.by:
        yield incident_csv.totals_lines(totals(listing.summaries, args.by), args.by)
    else:
        yield incident_csv.line(incident_csv.COLUMNS)
        yield from listing.texts()
