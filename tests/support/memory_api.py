"""An API server in a dict, for timelines too many and too long for a real one. It knows versions and UIDs, no more."""

import copy
import itertools

import msgspec

from monitor.cluster import ApiError


def merged(target, patch):
    if not isinstance(patch, dict):
        return patch
    target = target if isinstance(target, dict) else {}
    changed = target | {key: merged(target.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in changed.items() if value is not None}


class MemoryApi:
    def __init__(self):
        self.objects = {}  # by plural and name
        self.after_write = lambda ref, body: None
        self._versions = itertools.count(1)

    def put(self, plural, manifest):
        version = str(next(self._versions))
        metadata = {"uid": f"uid-{version}", **manifest["metadata"], "resourceVersion": version}
        stored = self.objects[plural, metadata["name"]] = manifest | {"metadata": metadata}
        return stored

    async def get(self, ref):
        if (ref.plural, ref.name) not in self.objects:
            raise ApiError(404, "NotFound")
        return copy.deepcopy(self.objects[ref.plural, ref.name])

    async def read(self, path, params, **_):
        label, value = params["labelSelector"].split("=")
        items = [each for each in self.objects.values() if each["metadata"].get("labels", {}).get(label) == value]
        return msgspec.json.encode({"items": items})

    async def create(self, ref, body):
        if (ref.plural, ref.name) in self.objects:
            raise ApiError(409, "AlreadyExists")
        return self._write(ref, merged({"metadata": {"namespace": ref.namespace}}, body), body)

    async def patch(self, ref, body):
        current = await self.get(ref)
        wanted = body.get("metadata", {})
        if any(
            wanted.get(key, current["metadata"][key]) != current["metadata"][key] for key in ("uid", "resourceVersion")
        ):
            raise ApiError(409, "Conflict")
        return self._write(ref, merged(current, body), body)

    async def delete(self, ref, options=None):
        await self.get(ref)
        del self.objects[ref.plural, ref.name]
        self.after_write(ref, {})

    def _write(self, ref, manifest, body):
        stored = self.put(ref.plural, manifest)
        self.after_write(ref, body)
        return copy.deepcopy(stored)
