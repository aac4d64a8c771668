"""`--inspect`, as `diagnose` and `snapshot` share it."""

import argparse
import sys
from collections.abc import Callable

from msgspec.structs import replace

from monitor.config import Config
from monitor.model.errors import UsageError
from monitor.model.job import Job
from monitor.model.text import printable
from monitor.model.time import format_duration

Announce = Callable[[Job], None]


def add_inspect_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--inspect",
        action="store_true",
        help="probe the job's pods first; this adds an ephemeral container to each, which stays in its spec",
    )
    parser.add_argument("--inspect-image", metavar="IMAGE", help="jobwarden's image; default: inspect.image")


def inspection(args: argparse.Namespace, config: Config) -> tuple[Config, Announce | None]:
    """The configuration with the image to use, and what `capture_cluster` takes as `inspect`."""
    if not args.inspect:
        if args.inspect_image:
            raise UsageError("--inspect-image goes with --inspect")
        return config, None
    if getattr(args, "snapshot", None):
        raise UsageError("--inspect needs a live job; --from uses the probes that the snapshot holds")
    if not args.job:
        raise UsageError("--inspect changes a job's pods, so name the job, such as pytorchjob/resnet")
    settings = replace(config.inspect, image=args.inspect_image or config.inspect.image)

    def announce(job: Job) -> None:
        what = f"Probing {job.title} for {format_duration(settings.window)}, with the image {settings.image}."
        print(printable(what), file=sys.stderr, flush=True)

    return replace(config, inspect=settings), announce
