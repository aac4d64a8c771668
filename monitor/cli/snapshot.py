"""`jobwarden snapshot`: save what `diagnose` would read."""

import argparse
import shlex
import sys
from pathlib import Path

from monitor.cli.inspection import add_inspect_arguments, inspection
from monitor.cli.namespaces import require_namespaces
from monitor.cli.options import add_cluster_arguments, hint_at_other_namespaces
from monitor.config import load_config
from monitor.engine import Selector
from monitor.kinds import Inventory
from monitor.live import capture_cluster
from monitor.model.errors import UsageError
from monitor.model.text import counted, printable
from monitor.snapshot import write_snapshot


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", nargs="?", metavar="KIND/NAME", help="one job; default: all of them")
    parser.add_argument("--to", required=True, type=Path, metavar="DIR", help="a new or empty directory")
    add_cluster_arguments(parser)
    parser.add_argument("--config", metavar="FILE", help="the configuration file")
    add_inspect_arguments(parser)
    parser.add_argument("--no-mask", action="store_true", help="keep the secrets in env values, commands and logs")


def run(args: argparse.Namespace) -> int:
    config, inspect = inspection(args, load_config(args.config))
    selector = Selector.parse(args.job, args.namespaces)
    with capture_cluster(
        args.kubeconfig,
        args.context,
        selector,
        config,
        all_namespaces=args.all_namespaces,
        first=require_namespaces,
        inspect=inspect,
    ) as capture:
        jobs = Inventory(capture.objects, config.policy.owners.watch_label).jobs()
        if args.job and not jobs:
            raise UsageError("; ".join((f"no job {args.job} was found", *capture.unchecked)))
        write_snapshot(capture, args.to, mask=not args.no_mask)
    unread = [f"cannot read the log of {log.pod}/{log.container}: {log.error}" for log in capture.logs if log.error]
    failed = [
        f"the probe of {pod} shows nothing: {each.error}" for (_, pod), each in capture.probes.items() if each.error
    ]
    for problem in (*capture.unchecked, *unread, *failed):
        print(f"warning: {printable(problem)}", file=sys.stderr)
    print(f"Saved {counted(len(jobs), 'job')} and {counted(len(capture.logs) - len(unread), 'log')} to {args.to}.")
    print(
        "Secrets are NOT masked."
        if args.no_mask
        else "Secrets are masked by pattern: look it over before you share it."
    )
    print(f"Open it with: jobwarden diagnose --from {shlex.quote(str(args.to))}")
    if not jobs:
        hint_at_other_namespaces(args)
    return 0
