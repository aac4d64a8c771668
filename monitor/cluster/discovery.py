"""Which of the kinds that we know this server serves, and in which version."""

import asyncio
from collections.abc import Sequence

import msgspec

from monitor.cluster.api import Api, ApiError, path_of
from monitor.cluster.throttle import Lane
from monitor.model.objects import Resource


class Served(msgspec.Struct, frozen=True):
    api_version: str
    kind: str
    plural: str
    namespaced: bool = True

    @property
    def name(self) -> str:
        """As kubectl and RBAC rules write it: `jobs.batch`."""
        group = self.api_version.rpartition("/")[0]
        return f"{self.plural}.{group}" if group else self.plural

    def path(self, namespace: str = "") -> str:
        return path_of(self.api_version, self.plural, namespace if self.namespaced else "")


PODS = Served("v1", "Pod", "pods")
EVENTS = Served("v1", "Event", "events")
DEFINITIONS = Served("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions", False)


class Discovery(msgspec.Struct, frozen=True):
    served: tuple[Served, ...]
    absent: tuple[str, ...]  # names, as in `Served.name`
    problems: tuple[str, ...]  # groups that did not say what they serve


async def discover(api: Api, resources: Sequence[Resource], lane: Lane = Lane.WATCH) -> Discovery:
    groups = (await api.get("/apis", lane=lane)).get("groups") or ()
    offered = {"v1"} | {version["groupVersion"] for group in groups for version in group["versions"]}
    asked = sorted({version for resource in resources for version in _api_versions(resource)} & offered)
    answers = dict(zip(asked, await asyncio.gather(*(_plurals(api, each, lane) for each in asked)), strict=True))
    plurals = {version: answer for version, answer in answers.items() if isinstance(answer, set)}
    served, absent = [], []
    for resource in resources:
        versions = [version for version in _api_versions(resource) if resource.plural in plurals.get(version, ())]
        found = Served((versions or _api_versions(resource))[0], resource.kind, resource.plural, resource.namespaced)
        if versions:
            served.append(found)
        else:
            absent.append(found.name)
    problems = [f"cannot discover {version}: {answers[version]}" for version in asked if version not in plurals]
    return Discovery(tuple(served), tuple(absent), tuple(problems))


def _api_versions(resource: Resource) -> list[str]:
    return [f"{resource.group}/{version}".lstrip("/") for version in resource.versions]


async def _plurals(api: Api, api_version: str, lane: Lane) -> set[str] | ApiError:
    try:
        listed = await api.get(path_of(api_version, ""), lane=lane)
    except ApiError as error:
        return set() if error.status == 404 else error
    return {resource["name"] for resource in listed.get("resources") or ()}
