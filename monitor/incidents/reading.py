"""Read the records with the user's own rights, a page at a time."""

from collections.abc import AsyncIterator, Callable, Sequence

from msgspec.structs import replace

from monitor.cluster import Api, ApiError, Lane, path_of
from monitor.cluster.listing import pages
from monitor.engine import Selector
from monitor.incidents.bounds import refresh_due_at
from monitor.incidents.record import INCIDENTS, JOB_LABEL, OUTCOME_LABEL, decode, job_label
from monitor.incidents.spell import accrued
from monitor.model.incident import Incident, would_act_at
from monitor.model.text import counted


class NotInstalledError(Exception):
    pass


class Reader:
    """`on_progress` is given the number of records read, and of those known to exist."""

    def __init__(self, api: Api, on_progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        self._api, self._on_progress = api, on_progress
        self._done = self._damaged = 0

    @property
    def problems(self) -> tuple[str, ...]:
        return (f"{counted(self._damaged, 'Incident')} could not be understood",) if self._damaged else ()

    async def read(self, selector: Selector, outcomes: Sequence[str] = ()) -> AsyncIterator[Incident]:
        """Raises `NotInstalledError` or `ApiError`."""
        await self._require_the_crd()
        labels = [f"{JOB_LABEL}={job_label(selector.name)}"] if selector.name else []
        labels += [f"{OUTCOME_LABEL} in ({','.join(outcomes)})"] if outcomes else []
        params = {"labelSelector": ",".join(labels)} if labels else {}
        for namespace in dict.fromkeys(selector.namespaces) or ("",):
            async for page in pages(self._api, INCIDENTS.path(namespace), params, Lane.CAPTURE):
                now = self._api.now()
                for item in page.items or ():
                    try:
                        _, incident = decode(item)
                    except ValueError:
                        self._damaged += 1
                        continue
                    if _matches(selector, incident):
                        yield _as_of(incident, now)
                self._done += len(page.items or ())
                self._on_progress(self._done, self._done + page.metadata.remaining_item_count)

    async def _require_the_crd(self) -> None:
        """Anyone may ask this, whereas a list of what does not exist is forbidden to most."""
        try:
            await self._api.read(path_of(INCIDENTS.api_version, ""), lane=Lane.CAPTURE)
        except ApiError as error:
            if error.status == 404:
                raise NotInstalledError from error


def _matches(selector: Selector, incident: Incident) -> bool:
    job = incident.report
    return selector.name in ("", job.name) and selector.kind in ("", job.kind, incident.runs_as, incident.ref.kind)


def _as_of(incident: Incident, now: float) -> Incident:
    """An open one is seldom written. Its cost runs on, but no further than a live daemon would have let it."""
    if incident.ended_at is not None:
        return incident
    until = min(now, refresh_due_at(incident, incident.updated_at))
    running = accrued(incident, until, would_act_at(incident.report.decision, None))
    return replace(running, updated_at=incident.updated_at)
