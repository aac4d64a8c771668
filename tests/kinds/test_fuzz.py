"""Whatever a manifest holds, reading it and planning for it raise nothing."""

import copy
import datetime
import json
import os
import random

import pytest

from monitor.kinds import Inventory, decode_event, decode_pod, read_manifest
from monitor.model.plan import Plan, Refusal
from monitor.model.report import Action
from tests.support.manifests import event, families, polyaxon_run, template, workload

ROUNDS = int(os.environ.get("JOBWARDEN_FUZZ_ROUNDS", "120"))
ABSURD = [
    *[None, True, 0, -1, 2**31 - 1, 10**400, 1.5, float("nan"), float("inf"), b"\xff", datetime.date(2026, 1, 1)],
    *["", "x", "-", "9" * 5000, "\ud800", "0001-01-01T00:00:00+23:59", "Worker", "j"],
    *[[], [None], [[]], ["x"], [{}], {}, {1: 2}, {"name": []}, {"": {}}, {"x": {"template": 3}}],
]
FIELDS = ["spec", "status", "replicas", "dependsOn", "suspend", "runPolicy", "elasticPolicy", "env", "labels", "ports"]
FAMILIES = families() | {
    "Polyaxon-Job": [polyaxon_run("polyaxon.com/v1", "Job", batchJobSpec={"template": template()})],
    "Polyaxon-Ray": [
        polyaxon_run(rayJobSpec={"head": {"template": template()}, "workers": {"a": {"template": template()}}})
    ],
    "TrainJob-unstarted": families()["TrainJob"][:2],
}


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def spoil(manifest, chooser):
    holder, key = chooser.choice(list(slots(manifest)))
    if isinstance(holder, dict) and chooser.random() < 0.2:
        key = chooser.choice(FIELDS)
    holder[key] = copy.deepcopy(chooser.choice(ABSURD))


@pytest.mark.parametrize("name", FAMILIES)
def test_absurd_fields_never_raise(name):
    chooser, sound = random.Random(name), FAMILIES[name]
    for _ in range(ROUNDS):
        objects = copy.deepcopy([*sound, workload(sound[0], "Admitted"), event(sound[-1])])
        for _ in range(chooser.randint(1, 4)):
            spoil(objects[0] if chooser.random() < 0.5 else chooser.choice(objects), chooser)
        read_manifest(objects[0], objects)
        inventory = Inventory(objects)
        for uid in inventory.uids():
            answers = [inventory.release_plan(uid), *(inventory.plan(uid, action) for action in Action)]
            assert all(isinstance(answer, Plan | Refusal) for answer in answers)
            assert all(problem.isprintable() for problem in inventory.job(uid).unchecked + inventory.unchecked)
            inventory.remove(uid)


def test_the_decoders_take_any_json_object():
    chooser, sound = random.Random(0), families()["Job"][1]
    for _ in range(ROUNDS * 5):
        for decode, manifest in ((decode_pod, copy.deepcopy(sound)), (decode_event, event(sound))):
            spoil(manifest, chooser)
            text = json.dumps(manifest, default=str)
            if not any(word in text for word in ("NaN", "Infinity", "\\ud800")):  # these are not JSON
                assert isinstance(decode(text.encode()).uid, str)
