"""Send one write of a plan so that repeating the call does no harm, and so that it hits nothing but its target."""

from collections.abc import Callable

from monitor.cluster.api import Api, ApiError
from monitor.enforce.journal import Entry
from monitor.enforce.manifests import (
    FENCE,
    KEEP_SUSPENDED,
    annotation,
    fetch,
    guarded,
    is_claimed_by_another,
    is_deleted,
    is_refusal,
    is_transient,
    is_unchanged,
    last_applied,
    leaves,
    shows,
    value_at,
)
from monitor.enforce.steps import Cycle, same_name
from monitor.model.objects import Manifest
from monitor.model.plan import Write
from monitor.policy.ledger import RECORD, Outcome, parse_ledger

_CONFLICT_TRIES = 5


class EndedError(Exception):
    """The action goes no further."""

    def __init__(self, outcome: Outcome, why: str = "") -> None:
        super().__init__(why)
        self.outcome = outcome


class Writer:
    """The writes of one action. `confirm` raises unless we still lead."""

    def __init__(self, api: Api, entry: Entry, cycle: Cycle | None, confirm: Callable[[], None]) -> None:
        self.examined: dict[str, Manifest] = {}  # by UID, the objects as they were when this process decided
        self._api = api
        self._entry = entry
        self._cycle = cycle
        self._confirm = confirm

    async def has_landed(self, write: Write) -> bool:
        """For a write that may have been sent. Nothing shows whether a consumed Command was, so it counts as sent."""
        if write.verb == "create":
            return True
        target = await fetch(self._api, write.target)
        if write.verb == "delete":
            return is_deleted(target)
        return target is not None and shows(target, write.body)

    async def fence(self, write: Write) -> None:
        """Change the target's version, so that a copy of the write that is still on its way is refused."""
        if write.verb != "patch" and not same_name(write.target, self._entry.job):
            return
        if target := await fetch(self._api, write.target):
            self._confirm()
            mark = {"metadata": {"annotations": {FENCE: target["metadata"]["resourceVersion"]}}}
            try:
                await self._api.patch(write.target, guarded(mark, target))
            except ApiError as error:
                if not is_refusal(error):
                    raise

    async def send(self, write: Write) -> None:
        for tries_left in reversed(range(_CONFLICT_TRIES)):
            try:
                await self._send_once(write)
            except ApiError as error:
                if error.status != 409 or not tries_left:
                    raise
            else:
                return

    async def withdraw(self, write: Write) -> None:
        """Delete a Command that nobody consumed. It names its job only by name, and could hit a later one."""
        if write.verb == "create" and not same_name(write.target, self._entry.job):
            self._confirm()
            try:
                await self._api.delete(write.target)
            except ApiError as error:
                if is_transient(error):
                    raise

    async def take_back(self, reversal: Write) -> bool:
        """False if our change stays set. One that someone else has made as well is theirs to keep."""
        target = await fetch(self._api, reversal.target)
        if target is None or shows(target, reversal.body):
            return True
        changed = (path for path, value in leaves(reversal.body) if value_at(target, path) != value)
        if any(is_claimed_by_another(target, path) for path in changed):
            return False
        self._confirm()
        try:
            await self._api.patch(reversal.target, guarded(reversal.body, target))
        except ApiError as error:
            if error.status == 409 or not is_refusal(error):
                raise
            return False
        return True

    async def _send_once(self, write: Write) -> None:
        if self._cycle and write == self._cycle.up:
            await (self._create_again(write) if self._cycle.recreates else self._resume(write, self._cycle))
            return
        job = await fetch(self._api, self._entry.job)
        if job is None or is_deleted(job):
            raise EndedError(Outcome.CANCELLED, "the job was deleted meanwhile")
        self._require_unchanged(job)
        if write.verb == "create":
            await self._create(write)
            return
        target = job if same_name(write.target, self._entry.job) else await fetch(self._api, write.target)
        if write.verb == "delete":
            await self._delete(write, target)
        elif target is None:
            raise EndedError(Outcome.CANCELLED, f"{write.target.kind} {write.target.name} went meanwhile")
        else:
            self._require_unchanged(target)
            await self._patch(write, target)

    def _require_unchanged(self, manifest: Manifest) -> None:
        examined = self.examined.get(manifest["metadata"]["uid"])
        if not self._entry.committed and examined and not is_unchanged(examined, manifest):
            raise EndedError(Outcome.CANCELLED, f"{manifest['kind']} {manifest['metadata']['name']} changed meanwhile")

    async def _patch(self, write: Write, target: Manifest) -> None:
        if shows(target, write.body):
            return
        self._confirm()
        patched = await self._api.patch(write.target, guarded(write.body, target))
        self.examined[patched["metadata"]["uid"]] = patched
        if not shows(patched, write.body):
            lost = (".".join(map(str, path)) for path, value in leaves(write.body) if value_at(patched, path) != value)
            raise EndedError(Outcome.FAILED, f"the API server accepted {', '.join(lost)} and did not keep it")

    async def _delete(self, write: Write, target: Manifest | None) -> None:
        if target is None or is_deleted(target):
            return
        self._confirm()
        try:
            await self._api.delete(write.target, write.body | {"preconditions": guarded({}, target)["metadata"]})
        except ApiError as error:
            if error.status != 404:
                raise
            if write.target == self._entry.job:
                raise EndedError(Outcome.CANCELLED, "the job was deleted meanwhile") from error

    async def _create(self, write: Write) -> None:
        self._confirm()
        try:
            await self._api.create(write.target, write.body)
        except ApiError as error:
            if error.reason != "AlreadyExists":
                raise

    async def _resume(self, write: Write, cycle: Cycle) -> None:
        target = await fetch(self._api, write.target)
        if target is None or is_deleted(target):
            raise EndedError(Outcome.CANCELLED, f"{write.target.kind} {write.target.name} was deleted meanwhile")
        if cycle.holds(target) and await self._is_kept_down(target, cycle):
            raise EndedError(Outcome.CANCELLED, "someone else has suspended the job too, so it stays suspended")
        await self._patch(write, target)

    async def _is_kept_down(self, target: Manifest, cycle: Cycle) -> bool:
        entry = self._entry
        job = target if cycle.up.target == entry.job else await fetch(self._api, entry.job)
        return (
            (job is not None and annotation(job, KEEP_SUSPENDED) == entry.remediation.id)
            or (cycle.holds(last_applied(target)) and not entry.applied_hold)
            or (cycle.switch is not None and is_claimed_by_another(target, cycle.switch[0]))
        )

    async def _create_again(self, write: Write) -> None:
        entry = self._entry
        existing = await fetch(self._api, write.target)
        if existing is None:
            self._confirm()
            entry.new_uid = (await self._api.create(write.target, write.body))["metadata"]["uid"]
        elif existing["metadata"]["uid"] != entry.job.uid:
            born_with = parse_ledger(annotation(existing, RECORD), entry.job.uid).last
            if born_with is None or born_with.id != entry.remediation.id:
                raise EndedError(Outcome.CANCELLED, "someone else has created a job of that name meanwhile")
            entry.new_uid = existing["metadata"]["uid"]
        elif is_deleted(existing):
            raise ApiError(409, "Terminating", "a finalizer keeps the old job, and its name")
