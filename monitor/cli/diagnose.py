"""`jobwarden diagnose`: one look at a live cluster or a snapshot."""

import argparse
import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from monitor.cli.inspection import Announce, add_inspect_arguments, inspection
from monitor.cli.options import add_cluster_arguments, hint_at_other_namespaces
from monitor.cli.progress import Progress
from monitor.cli.recollection import Answer, Recollection
from monitor.config import Config, load_config, parse_config
from monitor.engine import Selector, diagnose_capture
from monitor.export import wants_colour
from monitor.model.capture import Capture
from monitor.model.errors import UsageError
from monitor.snapshot import read_snapshot

SOME_JOB_IS_FAILING = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", nargs="?", metavar="KIND/NAME", help="one job, such as pytorchjob/resnet; default: all")
    parser.add_argument("--from", dest="snapshot", metavar="DIR", type=Path, help="read a snapshot, not a cluster")
    add_cluster_arguments(parser, default="the context's namespace, or all of a snapshot")
    parser.add_argument(
        "--config", metavar="FILE", help="timeouts and policy; default: a snapshot's own, if it has any"
    )
    add_inspect_arguments(parser)
    parser.add_argument("-o", "--output", choices=("text", "json"), default="text")
    parser.epilog = "Exit status: 1 if a job is failing, 0 if none is, 2 if it cannot run."


def run(args: argparse.Namespace) -> int:
    selector = Selector.parse(args.job, args.namespaces)
    config, inspect = inspection(args, load_config(args.config))
    progress, past = Progress(sys.stderr), Recollection()
    try:
        with _capture(args, selector, config, progress, past, inspect) as capture:
            if args.config is None and capture.config_text is not None:
                config = parse_config(capture.config_text, f"the configuration saved in {args.snapshot}")
            report = diagnose_capture(capture, config, selector, partial(progress.show, "diagnosing jobs"))
            assumed = args.config is None and capture.config_text is None
            answer = Answer(report, capture.objects, past, assumed=assumed, named=bool(selector.name))
    finally:
        progress.clear()
    if selector.name and not answer.report.jobs:
        raise UsageError(_not_found(selector, args.snapshot, answer.report.unchecked))
    sys.stdout.write(answer.json() if args.output == "json" else answer.text(wants_colour(sys.stdout)))
    if args.snapshot is not None and not selector.name:
        _require_saved_namespaces(capture, selector, args.snapshot)
    if not answer.report.jobs and args.snapshot is None:
        hint_at_other_namespaces(args)
    return SOME_JOB_IS_FAILING if answer.some_job_is_failing else 0


def _capture(
    args: argparse.Namespace,
    selector: Selector,
    config: Config,
    progress: Progress,
    past: Recollection,
    inspect: Announce | None,
) -> AbstractContextManager[Capture]:
    if args.snapshot is not None:
        if args.kubeconfig or args.context:
            raise UsageError("--from reads no cluster, so it takes neither --kubeconfig nor --context")
        return nullcontext(read_snapshot(args.snapshot))
    # The Kubernetes client takes a second to load.
    from monitor.cli.history import recollect
    from monitor.live import capture_cluster

    on_progress = partial(progress.show, "reading logs")
    return capture_cluster(
        args.kubeconfig,
        args.context,
        selector,
        config,
        all_namespaces=args.all_namespaces,
        on_progress=on_progress,
        first=partial(recollect, past),
        inspect=inspect,
    )


def _require_saved_namespaces(saved: Capture, selector: Selector, snapshot: Path) -> None:
    missing = set(selector.namespaces)
    for each in saved.objects if missing else ():
        metadata = each.get("metadata")
        missing -= {str(metadata.get("namespace") or "default")} if isinstance(metadata, dict) else set()
    if missing:
        raise UsageError(f"{snapshot} holds nothing from namespace {', '.join(sorted(missing))}")


def _not_found(selector: Selector, snapshot: Path | None, unchecked: tuple[str, ...]) -> str:
    where = f" in namespace {', '.join(selector.namespaces)}" if selector.namespaces else ""
    hint = f" in {snapshot}" if snapshot else "" if where else "; look in other namespaces with -n or -A"
    return f"found no {selector.kind} named {selector.name}{where}{hint}" + "".join(
        f" ({why})" for why in unchecked[:1]
    )
