"""Tell a misspelt namespace from an empty one, since a list in either is an empty success."""

import sys

from monitor.cluster import Api, ApiError, Lane, path_of
from monitor.engine import Selector
from monitor.model.errors import UsageError

_IN_EVERY_NAMESPACE = (("serviceaccounts", "default"), ("configmaps", "kube-root-ca.crt"))


async def require_namespaces(api: Api, selector: Selector, *, needs_pods: bool = True) -> None:
    for namespace in dict.fromkeys(selector.namespaces):
        exists = await _exists(api, namespace)
        if exists is False:
            raise UsageError(f"namespace {namespace} does not exist; 'kubectl get namespaces' lists those that do")
        if exists is None and needs_pods and not await _has_pods(api, namespace):
            print(
                f"warning: no pod can be seen in namespace {namespace}, and you may not check that it exists",
                file=sys.stderr,
            )


async def _exists(api: Api, namespace: str) -> bool | None:
    if (found := await _is_there(api, path_of("v1", "namespaces", name=namespace))) is not None:
        return found
    for plural, name in _IN_EVERY_NAMESPACE:
        found = await _is_there(api, path_of("v1", plural, namespace, name))
        # Its absence counts only on a cluster that is seen to make such objects.
        if found or (found is False and await _is_there(api, path_of("v1", plural, "default", name))):
            return found
    return None


async def _has_pods(api: Api, namespace: str) -> bool:
    try:
        pods = await api.get(path_of("v1", "pods", namespace), {"limit": 1}, lane=Lane.CAPTURE)
    except ApiError as error:
        if error.status != 403:
            raise
        raise UsageError(f"listing pods in namespace {namespace} is forbidden, or it does not exist") from error
    return bool(pods.get("items"))


async def _is_there(api: Api, path: str) -> bool | None:
    try:
        await api.read(path, lane=Lane.CAPTURE)
    except ApiError as error:
        return False if error.status == 404 else None
    return True
