"""`jobwarden check`: find mistakes in manifests, with no cluster."""

import argparse
import sys

from monitor.check import check_paths, render_github, render_json, render_text
from monitor.export.terminal import wants_colour
from monitor.model.report import Severity
from monitor.model.text import printable

CLEAN, FOUND, UNREADABLE = 0, 1, 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a YAML or JSON file, a folder, or - for standard input"
    )
    parser.add_argument("-o", "--output", choices=("text", "json", "github"), default="text", help="default: text")
    parser.add_argument("--strict", action="store_true", help="exit 1 on a warning too, and on a command past a limit")


def run(args: argparse.Namespace) -> int:
    report = check_paths(args.paths)
    if args.output == "github":
        text = render_github(report)
    else:
        text = render_json(report) if args.output == "json" else render_text(report, wants_colour(sys.stdout))
        sys.stderr.writelines(f"jobwarden: {printable(str(error))}\n" for error in report.broken)
    # A console may lack a character of ours or of the manifest.
    encoding = sys.stdout.encoding or "utf-8"
    sys.stdout.write(text.encode(encoding, "replace").decode(encoding))
    if report.broken:
        return UNREADABLE
    doubts = report.count(Severity.WARNING) or report.past_limits
    return FOUND if report.count(Severity.ERROR) or (args.strict and doubts) else CLEAN
