"""An inventory of one shard's jobs."""

from monitor.kinds.objects.inventory import Changed, Inventory
from monitor.kinds.objects.resources import resource_of
from monitor.kinds.objects.stored import Stored
from monitor.kinds.objects.view import View
from monitor.model.objects import Event, ObjectRef, Pod
from monitor.model.shard import Shard


class ShardInventory(Inventory):
    """Of other shards' jobs it keeps no pods or Events: only the packed objects, which show whose a pod is."""

    def __init__(self, shard: Shard, watch_label: bool = True) -> None:
        super().__init__(watch_label=watch_label)
        self._shard = shard
        self._lacking_pods: dict[str, ObjectRef] = {}

    def put_pod(self, pod: Pod) -> Changed:
        if self._shard.total > 1 and (top := self._top_of_pod(pod)) and self._is_foreign(top):
            return self.remove(pod.uid)
        return super().put_pod(pod)

    def lacking_pods(self) -> list[ObjectRef]:
        """Jobs that became ours by a change of owner. They are hidden until their pods have been put again."""
        return list(self._lacking_pods.values())

    def has_pods_again(self, job: ObjectRef) -> None:
        self._lacking_pods.pop(job.uid, None)

    def _put_object(self, stored: Stored) -> Changed:
        old = self._owned.objects.get(stored.ref.uid)
        changed = super()._put_object(stored)
        if self._shard.total == 1 or (old and old.owner == stored.owner):
            return changed
        top = self._owned.top_of(stored)
        if self._is_foreign(top):
            self._logs.pop(top.ref.uid, None)
            for member in (stored, *self._owned.descendants(stored)):
                for pod in list(self._owned.pods_of(member)):
                    self._owned.drop_pod(pod.uid)
        elif old:
            self._lacking_pods[top.ref.uid] = top.ref
        return changed

    def _is_foreign(self, top: Stored) -> bool:
        """Watches are not in step. While an owner has yet to arrive, the job may still prove to be ours."""
        return not (top.owner and resource_of(top.owner)) and not self._shard.owns(top.ref)

    def _log(self, top: Stored, event: Event) -> Changed:
        return () if self._is_foreign(top) else super()._log(top, event)

    def _view(self, uid: str) -> View | None:
        if uid not in self._views:
            top = self._owned.objects.get(uid)
            if top is None or uid in self._lacking_pods or not self._shard.owns(top.ref):
                return None
        return super()._view(uid)
