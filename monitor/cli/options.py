"""Flags that several commands share."""

import argparse
import re
import sys

_NAMESPACE = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")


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


def namespace(text: str) -> str:
    if not _NAMESPACE.fullmatch(text):
        raise argparse.ArgumentTypeError(f"{text!r} is no valid name: use up to 63 of a-z, 0-9 and inner '-'")
    return text


def hint_at_other_namespaces(args: argparse.Namespace) -> None:
    """Having found no job: the context's namespace is often only `default`."""
    if not (args.namespaces or args.all_namespaces):
        print("Only the context's namespace was searched; look in others with -n or -A.", file=sys.stderr)
