"""The objects of the chosen jobs."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from monitor.cluster import EVENTS, NO_ANSWER, PODS, Api, ApiError, Lane, Served, list_objects
from monitor.engine import Selector
from monitor.kinds import Inventory, decode_event, decode_pod
from monitor.model.job import Job
from monitor.model.objects import Manifest


@dataclass(frozen=True)
class Found:
    jobs: Sequence[Job]
    objects: tuple[Manifest, ...]
    unchecked: tuple[str, ...]


class _Lister:
    def __init__(self, api: Api, namespaces: Sequence[str]) -> None:
        self.unchecked: list[str] = []
        self._api = api
        self._namespaces = tuple(dict.fromkeys(namespaces)) or ("",)

    async def list(self, kind: Served, keep: Callable[[bytes], bool] | None = None) -> list[Manifest]:
        """Nothing can be judged without the pods, so failing to list them is an error. Other kinds are only noted."""
        found = []
        for namespace in self._namespaces if kind.namespaced else ("",):
            try:
                found += await list_objects(self._api, kind.path(namespace), lane=Lane.CAPTURE, keep=keep)
            except ApiError as error:
                if kind == PODS or error.status in (NO_ANSWER, 401, 429):
                    raise
                cause = "forbidden" if error.status == 403 else error
                self.unchecked.append(f"cannot list {kind.name}{f' in {namespace}' if namespace else ''}: {cause}")
        return found


async def find_jobs(api: Api, kinds: Sequence[Served], selector: Selector, *, watch_label: bool) -> Found:
    lister = _Lister(api, selector.namespaces)
    owners = [each for listed in await asyncio.gather(*map(lister.list, kinds)) for each in listed]
    inventory = Inventory(owners, watch_label)
    chosen = {job.ref.uid for job in inventory.jobs() if selector.matches(job)}
    pods = await lister.list(PODS, lambda raw: not chosen.isdisjoint(inventory.put_pod(decode_pod(raw))))
    events = await lister.list(EVENTS, lambda raw: not chosen.isdisjoint(inventory.put_event(decode_event(raw))))
    jobs = [job for job in inventory.jobs() if job.ref.uid in chosen]
    parts = {ref.uid for job in jobs for ref in inventory.objects_of(job.ref.uid)}
    for each in (*pods, *events):
        each["metadata"].pop("managedFields", None)
    return Found(
        jobs,
        (*(each for each in owners if each["metadata"]["uid"] in parts), *pods, *events),
        (*sorted(lister.unchecked), *(() if selector.name else inventory.unchecked)),
    )
