"""Flags that several commands share."""

import argparse
import re

_NAMESPACE = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")
_LAST_PORT = 65535


def add_connection_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--kubeconfig", metavar="FILE", help="default: $KUBECONFIG, ~/.kube/config, or the pod's own account"
    )
    parser.add_argument("--context", metavar="NAME", help="default: the kubeconfig's current context")


def add_cluster_arguments(parser: argparse.ArgumentParser, default: str = "the context's namespace") -> None:
    """Sets `kubeconfig`, `context`, `namespaces` (a list) and `all_namespaces`."""
    add_connection_arguments(parser)
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument(
        "-n",
        "--namespace",
        dest="namespaces",
        action="append",
        default=[],
        type=namespace,
        metavar="NS",
        help=f"may be repeated; default: {default}",
    )
    scope.add_argument("-A", "--all-namespaces", action="store_true", help="every namespace")


def add_listen_arguments(parser: argparse.ArgumentParser) -> None:
    for flag, default, serves in (
        ("--listen", "127.0.0.1:9477", "/metrics, /healthz and /readyz"),
        ("--ui-listen", "127.0.0.1:9478", "the status page and /api/v1/jobs, which quote logs"),
    ):
        parser.add_argument(
            flag, default=default, type=address, metavar="HOST:PORT", help=f"serves {serves} (default: {default})"
        )


def namespace(text: str) -> str:
    if not _NAMESPACE.fullmatch(text):
        raise argparse.ArgumentTypeError(f"{text!r} is no namespace name")
    return text


def address(text: str) -> tuple[str, int]:
    """HOST:PORT, [IPV6]:PORT, or :PORT for every address. Port 0 takes a free one."""
    host, colon, port = text.rpartition(":")
    if not (colon and port.isdecimal() and int(port) <= _LAST_PORT):
        raise argparse.ArgumentTypeError(f"{text!r} is not HOST:PORT")
    return host.removeprefix("[").removesuffix("]"), int(port)
