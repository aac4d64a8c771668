"""What is fixed for the life of the process. The configuration file holds what can change."""

from dataclasses import dataclass
from pathlib import Path

from monitor.export.server import Address
from monitor.model.shard import Shard


@dataclass(frozen=True)
class Webhook:
    listen: Address
    cert_dir: Path
    deny_errors: bool = False


@dataclass(frozen=True, kw_only=True)
class Options:
    listen: Address
    ui_listen: Address
    kubeconfig: str | None = None
    context: str | None = None
    namespaces: tuple[str, ...] = ()  # none means all
    config: Path | None = None
    enforce: bool = False
    state_dir: Path | None = None
    evidence_home: Path | None = None  # for the evidence of actions, where there is no state directory
    page_url: str = ""
    leader_elect: bool | None = None  # None: in a pod, as a shard, or when enforcing
    home_namespace: str | None = None
    name: str = "jobwarden"
    shard: Shard = Shard()
    webhook: Webhook | None = None
