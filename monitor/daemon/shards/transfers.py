"""Fetch the pods of a job that has come to this shard by gaining or losing an owner. They were passed over before."""

from collections.abc import Callable
from contextlib import suppress

from monitor.cluster import PODS, Api, ApiError, Lane
from monitor.cluster.listing import pages
from monitor.daemon.tracker import Tracker
from monitor.kinds import decode_pod


class Transfers:
    """`is_watched` says whether the watch knows of a pod with that UID."""

    def __init__(self, api: Api, tracker: Tracker, is_watched: Callable[[str], bool]) -> None:
        self._api = api
        self._tracker = tracker
        self._is_watched = is_watched

    async def poll(self) -> None:
        jobs = self._tracker.inventory.lacking_pods()
        for namespace in {job.namespace for job in jobs}:
            with suppress(ApiError):  # the next poll tries again
                await self._fetch_pods(namespace)
                for job in (job for job in jobs if job.namespace == namespace):
                    self._tracker.inventory.has_pods_again(job)
                    self._tracker.touch(job.uid)

    async def _fetch_pods(self, namespace: str) -> None:
        async for page in pages(self._api, PODS.path(namespace), {}, Lane.CAPTURE):
            for item in page.items or ():
                # What the watch has brought or removed meanwhile is newer than this list.
                uid = decode_pod(item).uid
                if self._is_watched(uid) and self._tracker.inventory.pod(uid) is None:
                    self._tracker.put(PODS, bytes(item))
