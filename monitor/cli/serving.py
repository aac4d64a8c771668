"""Flags of the commands that serve."""

import argparse

from monitor.export.server import Address, parse_address
from monitor.model.errors import UsageError


def add_listen_arguments(parser: argparse.ArgumentParser) -> None:
    for flag, default, serves in (
        ("--listen", "127.0.0.1:9477", "/metrics, /healthz and /readyz"),
        ("--ui-listen", "127.0.0.1:9478", "the status page and /api/v1/jobs, which quote logs"),
    ):
        parser.add_argument(
            flag, default=default, type=address, metavar="HOST:PORT", help=f"serves {serves} (default: {default})"
        )


def address(text: str) -> Address:
    try:
        return parse_address(text)
    except UsageError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
