"""Sort what a job owns into its operator's parts, which must go before a copy is made, and all the rest."""

from typing import NamedTuple

import msgspec

from monitor.cluster import Lane
from monitor.cluster.api import JSON, Api, ApiError, path_of
from monitor.cluster.listing import pages
from monitor.enforce.manifests import is_transient
from monitor.kinds import BELONGINGS, parts_of
from monitor.kinds.plans.parts import is_made_for
from monitor.model.objects import Manifest, ObjectRef, Resource
from monitor.model.plan import Refusal, Write

_METADATA_ONLY = f"{JSON};as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"  # a Secret's data is never read


class Dependents(NamedTuple):
    parts: list[ObjectRef]
    belongings: list[Write]  # patches that set each one's owners as they are now


async def find_dependents(api: Api, job: Manifest, family: dict[str, Manifest]) -> Dependents | Refusal:
    """`family` holds, by UID, the job's pods and all that lies between."""
    uid, names = job["metadata"]["uid"], parts_of(job)
    if names is None:
        return Refusal("what its operator made for it cannot be told from what others did")
    found, doomed, others = Dependents([], []), set(family), []
    for resource in dict.fromkeys((*names, *BELONGINGS)):
        try:
            owned = await _owned(api, resource, job["metadata"]["namespace"])
        except ApiError as error:
            if is_transient(error):
                raise
            return Refusal(f"its {resource.plural} cannot be listed ({error})")
        for ref, owners in owned:
            controller = next((each["uid"] for each in owners if each.get("controller")), None)
            if controller == uid and resource in names and names[resource].fullmatch(ref.name):
                found.parts.append(ref)
                doomed.add(ref.uid)
            elif controller in family and is_made_for(family[controller], resource, ref.name):
                doomed.add(ref.uid)
            elif resource in BELONGINGS:
                others.append((ref, owners))
    for ref, owners in others:
        if holder := next((each for each in owners if each["uid"] in doomed), None):
            return Refusal(f"{ref.kind} {ref.name} would be deleted with its {holder['kind']} {holder['name']}")
        if any(each["uid"] == uid for each in owners):
            found.belongings.append(Write("patch", ref, {"metadata": {"uid": ref.uid, "ownerReferences": owners}}))
    return found


async def _owned(api: Api, resource: Resource, namespace: str) -> list[tuple[ObjectRef, list[Manifest]]]:
    """The objects that have any owner. There are none of a kind that is not served."""
    for version in resource.versions:
        api_version = f"{resource.group}/{version}".lstrip("/")
        path = path_of(api_version, resource.plural, namespace)
        try:
            return [
                (ObjectRef(api_version, resource.kind, namespace, head["name"], head["uid"], resource.plural), owners)
                async for page in pages(api, path, {}, Lane.CONTROL, _METADATA_ONLY)
                for item in page.items or ()
                if (owners := (head := msgspec.json.decode(item)["metadata"]).get("ownerReferences"))
            ]
        except ApiError as error:
            if error.status != 404:
                raise
    return []
