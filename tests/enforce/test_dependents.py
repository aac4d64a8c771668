"""Nothing that a user made goes with a job's parts."""

import pytest

from monitor.enforce import dependents
from monitor.model.objects import ObjectRef
from monitor.model.plan import Refusal

JOB = {"apiVersion": "kubeflow.org/v2beta1", "kind": "MPIJob", "metadata": {"name": "a", "namespace": "ml", "uid": "a"}}
VOLUMES = [{"name": "tmp", "ephemeral": {}}, {"name": "data", "persistentVolumeClaim": {"claimName": "pod-data"}}]
POD = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod"}, "spec": {"volumes": VOLUMES}}
CLAIM = "PersistentVolumeClaim"
MADE = [("ConfigMap", "a-config", "a"), ("Secret", "a-ssh", "a"), ("Service", "a", "a"), (CLAIM, "pod-tmp", "pod")]


@pytest.mark.parametrize(
    ("theirs", "refused"),
    [
        ((CLAIM, "kept", "a"), False),
        ((CLAIM, "kept", "another-job"), False),
        ((CLAIM, "pod-data", "pod"), True),
        (("Secret", "pod-tmp", "pod"), True),
        ((CLAIM, "kept", "a-config"), True),
        ((CLAIM, "kept", "a-ssh"), True),
        (("Secret", "kept", "pod-tmp"), True),
        ((CLAIM, "kept", "a", "a-config"), True),
    ],
)
async def test_a_users_object_on_any_part_forbids_the_re_creation(monkeypatch, theirs, refused):
    async def owned(api, resource, namespace):
        return [
            (
                ObjectRef("v1", kind, namespace, name, "service" if kind == "Service" else name, resource.plural),
                [{"uid": each, "kind": "Part", "name": each, "controller": each == owners[0]} for each in owners],
            )
            for kind, name, *owners in (*MADE, theirs)
            if kind == resource.kind
        ]

    monkeypatch.setattr(dependents, "_owned", owned)
    found = await dependents.find_dependents(None, JOB, {"pod": POD})
    if refused:
        assert isinstance(found, Refusal)
        assert found.reason.startswith(f"{theirs[0]} {theirs[1]} would be deleted")
    else:
        assert {each.name for each in found.parts} == {"a-config", "a-ssh", "a"}
        assert len(found.belongings) == (theirs[2] == "a")
