"""`jobwarden probe`: sample processes, and print what they do and wait in."""

import argparse
import sys
from pathlib import Path

from monitor.model.errors import UsageError
from monitor.model.inspect_settings import LONGEST_WINDOW, SHORTEST_WINDOW
from monitor.model.time import format_duration, parse_duration
from monitor.probe.format import encode_findings, encode_start


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pid", type=int, help="this process and its descendants; default: all in view")
    parser.add_argument("--for", dest="seconds", type=_window, default="2m", metavar="DURATION", help="default: 2m")
    parser.epilog = "It needs no cluster, and pauses nothing. `diagnose --inspect` runs it in each pod of a job."


def _window(text: str) -> float:
    seconds = parse_duration(text)
    if seconds is None or not SHORTEST_WINDOW <= seconds <= LONGEST_WINDOW:
        least, most = format_duration(SHORTEST_WINDOW), format_duration(LONGEST_WINDOW)
        raise argparse.ArgumentTypeError(f"expected a duration from {least} to {most}, such as 25s, not {text!r}")
    return seconds


def run(args: argparse.Namespace) -> int:
    if not Path("/proc/self/stat").exists():
        raise UsageError("probe reads Linux's /proc; from elsewhere, use 'diagnose --inspect'")
    from monitor.probe.proc import read_stat  # these load only on Linux
    from monitor.probe.sampler import Sampler

    if args.pid is not None and read_stat(args.pid) is None:
        raise UsageError(f"there is no process {args.pid}")
    probe = Sampler(args.pid).run(args.seconds, lambda at: _print(encode_start(at)))
    _print(encode_findings(probe))
    return 0


def _print(lines: bytes) -> None:
    sys.stdout.buffer.write(lines)
    sys.stdout.flush()
