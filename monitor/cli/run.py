"""`jobwarden run`: the daemon."""

import argparse
import os
from pathlib import Path
from urllib.parse import urlsplit

from monitor.cli.options import add_cluster_arguments, namespace
from monitor.cli.serving import add_listen_arguments, address
from monitor.daemon import LOG_FORMATS, LOG_LEVELS, Options, Webhook, configure_logging, run_until_signalled, serve
from monitor.model.errors import UsageError
from monitor.model.shard import Shard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="read again when it changes, and on SIGHUP")
    parser.add_argument(
        "--enforce", action="store_true", help="act on the policy's decisions, whatever policy.mode says"
    )
    add_listen_arguments(parser)
    parser.add_argument(
        "--ui-url", type=_page_url, default="", metavar="URL", help="where people reach the page; alerts link to it"
    )
    parser.add_argument(
        "--state-dir",
        type=Path,
        metavar="DIR",
        help="keep each job's history, and the evidence for each action, here "
        "(default: only the evidence, in $XDG_STATE_HOME/jobwarden or ~/.local/state/jobwarden)",
    )
    add_cluster_arguments(parser, default="every namespace")
    _add_replica_arguments(parser)
    _add_webhook_arguments(parser)
    _add_log_arguments(parser)


def _page_url(text: str) -> str:
    """It is shown in every alert, so it may hold no password."""
    try:
        url = urlsplit(text)
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0 and "@" not in url.netloc
    except ValueError:
        sound = False
    if text and (not sound or not text.isprintable() or set(text) & set(" ?#")):
        raise argparse.ArgumentTypeError("give a URL such as https://jobwarden.example.com, with no user, query or '#'")
    return text.rstrip("/")


def _state_home() -> Path | None:
    """Never a shared folder such as /tmp: evidence quotes logs. Without a home there is none, and so no action."""
    if (chosen := Path(os.environ.get("XDG_STATE_HOME", ""))).is_absolute():
        return chosen / "jobwarden"
    try:
        return Path.home() / ".local/state/jobwarden"
    except RuntimeError:
        return None


def _add_replica_arguments(parser: argparse.ArgumentParser) -> None:
    replicas = parser.add_argument_group("replicas")
    replicas.add_argument(
        "--leader-elect",
        action=argparse.BooleanOptionalAction,
        help="export and act only while holding a Lease (default: in a pod, as a shard, or when enforcing)",
    )
    replicas.add_argument(
        "--shard", type=_shard, default=Shard(), metavar="I/N", help="take part I of the jobs, from 0/N to N-1/N"
    )
    replicas.add_argument(
        "--home-namespace",
        type=namespace,
        metavar="NS",
        help="where the Lease and the records of actions are kept (default: the pod's or the context's)",
    )
    replicas.add_argument(
        "--name", type=namespace, default="jobwarden", help="of the Lease and those records (default: %(default)s)"
    )


def _shard(text: str) -> Shard:
    try:
        return Shard.parse(text)
    except UsageError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _add_webhook_arguments(parser: argparse.ArgumentParser) -> None:
    webhook = parser.add_argument_group("admission webhook")
    webhook.add_argument(
        "--webhook-listen", type=address, metavar="HOST:PORT", help="serve /validate and /steer here, over TLS"
    )
    webhook.add_argument("--webhook-cert-dir", type=Path, metavar="DIR", help="holds tls.crt and tls.key")
    webhook.add_argument(
        "--webhook-deny-errors", action="store_true", help="refuse a job with an error; the default only warns"
    )


def _add_log_arguments(parser: argparse.ArgumentParser) -> None:
    own_log = parser.add_argument_group("the daemon's own log")
    own_log.add_argument("--log-level", choices=LOG_LEVELS, default="info", help="default: %(default)s")
    own_log.add_argument(
        "--log-format", choices=LOG_FORMATS, default="auto", help="auto is text on a terminal, and JSON otherwise"
    )


def run(args: argparse.Namespace) -> int:
    configure_logging(args.log_level, args.log_format)
    options = Options(
        kubeconfig=args.kubeconfig,
        context=args.context,
        namespaces=tuple(args.namespaces),
        config=args.config,
        enforce=args.enforce,
        listen=args.listen,
        ui_listen=args.ui_listen,
        state_dir=args.state_dir,
        evidence_home=_state_home(),
        page_url=args.ui_url,
        leader_elect=args.leader_elect,
        home_namespace=args.home_namespace,
        name=args.name,
        shard=args.shard,
        webhook=_webhook(args),
    )
    run_until_signalled(serve(options))
    return 0


def _webhook(args: argparse.Namespace) -> Webhook | None:
    if args.webhook_listen and args.webhook_cert_dir:
        return Webhook(args.webhook_listen, args.webhook_cert_dir, args.webhook_deny_errors)
    if args.webhook_listen or args.webhook_cert_dir or args.webhook_deny_errors:
        raise UsageError("the webhook needs both --webhook-listen and --webhook-cert-dir")
    return None
