"""`jobwarden demo`: the daemon on built-in jobs."""

import argparse
import sys

from monitor.cli.serving import add_listen_arguments
from monitor.daemon import configure_logging, run_until_signalled
from monitor.demo import run_demo
from monitor.export import wants_colour


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_listen_arguments(parser)


def run(args: argparse.Namespace) -> int:
    configure_logging("warning")
    run_until_signalled(run_demo(args.listen, args.ui_listen, colour=wants_colour(sys.stdout)))
    return 0
