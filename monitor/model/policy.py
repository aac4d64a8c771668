"""What the administrator allows: rules, guards, limits on owners, and where second opinions come from."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from monitor.model.node_faults import FaultRule
from monitor.model.report import Action, Confidence, Retry
from monitor.model.settings import Duration

FindingCode = Annotated[str, Meta(extra={"code": True})]
JobKind = Annotated[str, Meta(extra={"kind": True})]
Count = Annotated[int, Meta(ge=0)]
PositiveCount = Annotated[int, Meta(ge=1)]


class Mode(StrEnum):
    OBSERVE = "observe"
    ENFORCE = "enforce"


class Match(Struct, frozen=True, rename="camel"):
    """Every field that is given must hold; within a list, any one value will do."""

    codes: tuple[FindingCode, ...] = ()  # of any finding of a failing job
    confidence: Confidence = Confidence.CONFIRMED  # the least that will do
    only_suspected: bool = False  # leave a job whose failure is confirmed to later rules
    kinds: tuple[JobKind, ...] = ()
    namespaces: tuple[str, ...] = ()
    labels: Mapping[str, str] = {}
    retry: tuple[Retry, ...] = ()  # of the root cause

    def __post_init__(self) -> None:
        if self.only_suspected and self.confidence is Confidence.CONFIRMED:
            raise ValueError("onlySuspected needs 'confidence: suspected', or nothing would match")


class Rule(Struct, frozen=True, rename=lambda name: {"for_": "for", "max_restarts": "maxRestarts"}.get(name)):
    name: str = ""
    match: Match = Match()
    for_: Duration = 0  # how long the finding must have stood
    action: Action = Action.NONE
    max_restarts: Count = 3
    then: Action = Action.SUSPEND  # once the restarts are used up
    notice: Duration = 0  # the least time from the announcement on the job to the action
    backoff: Duration = 0  # from one restart to the next; it doubles each time

    def __post_init__(self) -> None:
        if self.then is Action.RESTART:
            raise ValueError("'then' follows the last restart, so it must be none, suspend or terminate")


class OwnerLimits(Struct, frozen=True, rename="camel"):
    """What a job's own annotations and labels may do."""

    policy_off: bool = True
    hold: bool = True
    max_hold: Duration | None = None  # a hold that ends further off than this is ignored
    on_stall: tuple[Action, ...] = (Action.RESTART, Action.SUSPEND, Action.TERMINATE)
    timeouts: bool = True
    min_timeout: Duration = 0
    max_timeout: Duration | None = None
    progress_pattern: bool = True
    watch_label: bool = True

    def __post_init__(self) -> None:
        if self.max_timeout is not None and self.max_timeout < self.min_timeout:
            raise ValueError("maxTimeout is less than minTimeout")


class CapSettings(Struct, frozen=True, rename="camel"):
    """How many actions one namespace may see."""

    actions: Count = 10
    per: Duration = 3600


class BreakerSettings(Struct, frozen=True, rename="camel"):
    enabled: bool = True
    min_jobs: PositiveCount = 10
    min_fraction: Annotated[float, Meta(ge=0, le=1)] = 0.25  # of the running jobs
    min_namespaces: PositiveCount = 2
    window: Duration = 1800  # their last progress lies within one span of this length
    quiet_after: Duration = 120  # a job counts after this long without a step, unless it has shown longer gaps
    pace: Duration = 30  # between two actions, after a reset


class RecreateSettings(Struct, frozen=True, rename="camel"):
    """Restarting a Failed job by deleting it and creating it again."""

    namespaces: tuple[str, ...] = ()
    max_age: Duration = 3600  # a job that failed longer ago is left alone


class SteeringSettings(Struct, frozen=True, rename="camel"):
    """Keeping a restarted job off the node where it failed. It takes the webhook that the chart sets up."""

    enabled: bool = False
    duration: Duration = 86400  # of an exclusion
    patience: Duration = 600  # a steered pod that has found no node for this long gets the exclusion lifted


class ExecutionSettings(Struct, frozen=True, rename="camel"):
    """Patience with the API server and the operators."""

    effect_timeout: Duration = 300  # for each step; a wait for pods to go adds their grace period
    max_attempts: PositiveCount = 3  # failed actions in a row, after which the job is left alone
    retry_delay: Duration = 300  # after a failed action; it doubles each time
    rescue_for: Duration = 86400  # how long to keep trying to bring back a job that we have taken down


class EvidenceSettings(Struct, frozen=True, rename="camel"):
    max_megabytes: PositiveCount = 512  # of all saved evidence
    max_age: Duration = 14 * 86400


class PolicySettings(Struct, frozen=True, rename="camel"):
    mode: Mode = Mode.OBSERVE
    enforce_namespaces: tuple[str, ...] = ()
    builtin_rules: bool = True
    rules: tuple[Rule, ...] = ()
    notice: Duration = 300  # of the built-in rules
    backoff: Duration = 300  # of the built-in rules
    owners: OwnerLimits = OwnerLimits()
    cap: CapSettings = CapSettings()
    breaker: BreakerSettings = BreakerSettings()
    recreate: RecreateSettings = RecreateSettings()
    steering: SteeringSettings = SteeringSettings()
    execution: ExecutionSettings = ExecutionSettings()
    evidence: EvidenceSettings = EvidenceSettings()

    def __post_init__(self) -> None:
        names = [rule.name for rule in self.rules if rule.name]
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"two rules are named '{repeated}'")

    def enforces(self, namespace: str) -> bool:
        return self.mode is Mode.ENFORCE and not self.leaves_out(namespace)

    def leaves_out(self, namespace: str) -> bool:
        return bool(self.enforce_namespaces) and namespace not in self.enforce_namespaces


class SignalSettings(Struct, frozen=True, rename="camel"):
    """Readings that confirm or refute a suspected stall."""

    metrics_api: bool = True  # pod CPU, where metrics.k8s.io is served
    prometheus_url: str = ""  # GPU activity from the DCGM exporter
    prometheus_token_file: str = ""
    nodes: bool = True  # what a failing job's Nodes say of their health
    node_faults: tuple[FaultRule, ...] = ()  # before the built-in rules
    interval: Duration = 30  # between two readings of one job
    window: Duration = 600  # the readings cover this much of the recent past

    def __post_init__(self) -> None:
        url = urlsplit(self.prometheus_url)
        if self.prometheus_url and (url.scheme not in ("http", "https") or not url.hostname):
            raise ValueError("prometheusUrl must begin with http:// or https:// and name a host")
