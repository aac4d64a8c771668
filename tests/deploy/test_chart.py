import json
import subprocess
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from deploy.generate import chart_files, plain_manifests
from monitor import __version__
from monitor.cli.main import parse_arguments
from monitor.config import parse_config
from monitor.kinds import JOB_RESOURCES
from tests.support.helm import CHART, helm, of_kind, render
from tests.support.programs import ROOT, program

MONITORING = yaml.safe_load((ROOT / "deploy/kube-prometheus-stack.yaml").read_text())


def rights(objects, verb):
    """The (namespace, resource) pairs on which the rendered roles allow a verb; "*" is the whole cluster."""
    return {
        (role["metadata"].get("namespace", "*"), resource)
        for role in of_kind(objects, "Role", "ClusterRole")
        for rule in role["rules"]
        for resource in rule["resources"]
        if verb in rule["verbs"]
    }


def config_of(objects):
    return parse_config(of_kind(objects, "ConfigMap")[0]["data"]["config.yaml"])


def test_generated_files_are_current():
    for path, content in (chart_files() | plain_manifests(program("helm"))).items():
        assert path.read_text() == content, "run `make generate`"


def test_the_chart_passes_lint_and_carries_the_package_version():
    done = helm("lint", "--strict", CHART, values=MONITORING)
    assert done.returncode == 0, done.stdout
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == __version__


def test_the_image_pins_every_dependency_within_its_declared_range():
    lines = (ROOT / "deploy/requirements.txt").read_text().splitlines()
    pins = {canonicalize_name(line.split("==")[0]): line.split("==")[1] for line in lines if not line.startswith("#")}
    for declared in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        assert pins[canonicalize_name(declared.name)] in declared.specifier


def test_kustomize_gives_the_charts_objects_and_their_namespace():
    built = subprocess.run([program("kustomize"), "build", ROOT / "deploy"], check=True, capture_output=True).stdout

    def names(objects):
        return {(obj["kind"], obj["metadata"]["name"]) for obj in objects}

    assert names(yaml.safe_load_all(built)) == names(render()) | {("Namespace", "jobwarden")}


def test_observing_may_write_only_events_and_incidents_outside_its_own_namespace():
    objects = render()
    writes = set().union(*(rights(objects, verb) for verb in ("create", "update", "patch", "delete")))
    assert writes == {("*", "events"), ("*", "incidents"), ("jobwarden", "leases"), ("jobwarden", "configmaps")}
    assert not any(resource == "secrets" for _, resource in rights(objects, "get"))
    assert not config_of(objects).policy.enforces("ml")


@pytest.mark.parametrize("values", [{"enforce": True}, {"config": {"policy": {"mode": "enforce"}}}])
def test_enforcing_adds_patches_and_a_volume_but_cannot_create_or_delete_jobs(values):
    objects = render(values)
    assert {("*", "mpijobs"), ("*", "workloads")} <= rights(objects, "patch")
    assert not any(resource.endswith("jobs") for _, resource in rights(objects, "create"))
    assert rights(objects, "delete") == {("jobwarden", "configmaps"), ("*", "commands"), ("*", "incidents")}
    assert of_kind(objects, "StatefulSet")[0]["spec"]["volumeClaimTemplates"]
    assert config_of(objects).policy.enforces("ml")


def test_rights_reach_only_the_chosen_namespaces():
    policy = {"enforceNamespaces": ["ml", "nlp"], "recreate": {"namespaces": ["ml"]}}
    objects = render({"enforce": True, "namespaces": ["ml", "nlp", "vision"], "config": {"policy": policy}})

    def where(verb):
        return {namespace for namespace, resource in rights(objects, verb) if resource == "pytorchjobs"}

    assert of_kind(objects, "ClusterRole", "ClusterRoleBinding") == []
    assert (where("watch"), where("patch"), where("delete")) == ({"ml", "nlp", "vision"}, {"ml", "nlp"}, {"ml"})


def test_enforcing_steers_with_one_certificate_and_only_where_it_enforces():
    objects = render(
        {"enforce": True, "webhook": {"enabled": True}, "config": {"policy": {"enforceNamespaces": ["ml"]}}}
    )
    (secret,), (steering,) = of_kind(objects, "Secret"), of_kind(objects, "MutatingWebhookConfiguration")
    hooks = steering["webhooks"] + of_kind(objects, "ValidatingWebhookConfiguration")[0]["webhooks"]
    assert {(hook["clientConfig"]["caBundle"], hook["failurePolicy"]) for hook in hooks} == {
        (secret["data"]["ca.crt"], "Ignore")
    }
    assert all(hook["namespaceSelector"]["matchExpressions"][-1]["values"] == ["ml"] for hook in steering["webhooks"])
    assert config_of(objects).policy.steering.enabled


@pytest.mark.parametrize(
    ("values", "steers"),
    [
        ({}, False),
        ({"enforce": True, "config": {"policy": {"steering": {"enabled": False}}}}, False),
        ({"enforce": True, "namespaces": ["ml"]}, False),
        ({"enforce": True, "namespaces": ["ml"], "config": {"policy": {"steering": {"enabled": True}}}}, True),
    ],
)
def test_the_daemon_is_told_to_steer_only_where_its_webhook_is_set_up(values, steers):
    objects = render(values)
    assert bool(of_kind(objects, "MutatingWebhookConfiguration")) is steers
    assert config_of(objects).policy.steering.enabled is steers
    assert (("*", "nodes") in rights(objects, "watch")) is (steers or "namespaces" not in values)
    assert ("*", "nodes") not in rights(objects, "patch")


def test_the_checking_webhook_is_shown_jobs_and_nothing_else():
    (configuration,) = of_kind(render({"webhook": {"enabled": True}}), "ValidatingWebhookConfiguration")
    shown = {
        (rule["apiGroups"][0], name) for rule in configuration["webhooks"][0]["rules"] for name in rule["resources"]
    }
    assert shown == {(resource.group, resource.plural) for resource in JOB_RESOURCES}


def test_the_daemon_accepts_every_flag_that_the_chart_gives_it():
    objects = render({"namespaces": ["ml"], "shards": 3, "webhook": {"enabled": True, "denyErrors": True}})
    commands = [each["spec"]["template"]["spec"]["containers"][0]["args"] for each in of_kind(objects, "Deployment")]
    assert len({tuple(command) for command in commands}) == 3
    assert all(parse_arguments(command).run for command in commands)


def test_surplus_shards_stay_as_they_were_until_they_have_handed_over():
    before = of_kind(render({"shards": 3}), "Deployment")
    during = of_kind(render({"shards": 2, "previousShards": 3}), "Deployment")
    shards = [parse_arguments(each["spec"]["template"]["spec"]["containers"][0]["args"]).shard for each in during]
    assert [(shard.number, shard.total) for shard in shards] == [(0, 2), (1, 2), (2, 3)]
    assert during[2] == before[2]


def test_an_upgrade_that_reuses_the_values_of_an_older_chart_gives_the_same_objects():
    """`helm upgrade --reuse-values` leaves out the defaults of values that are new."""
    assert render(dict.fromkeys(("pageUrl", "incidents", "inspect"))) == render()


def test_the_image_can_be_pinned():
    digest = "sha256:" + "0" * 64
    (deployment,) = of_kind(render({"image": {"digest": digest}}), "Deployment")
    assert deployment["spec"]["template"]["spec"]["containers"][0]["image"] == f"jobwarden:{__version__}@{digest}"


def test_only_a_port_forward_reaches_the_page():
    objects = render({"webhook": {"enabled": True}, "networkPolicy": {"enabled": True}})
    (deployment,) = of_kind(objects, "Deployment")
    assert "--ui-listen=127.0.0.1:9478" in deployment["spec"]["template"]["spec"]["containers"][0]["args"]
    assert "9478" not in json.dumps(of_kind(objects, "Service", "NetworkPolicy"))


def test_a_changed_configuration_does_not_replace_the_pods():
    changed = render({"config": {"detect": {"stallTimeout": "20m"}}})
    assert of_kind(changed, "Deployment") == of_kind(render(), "Deployment")
    assert config_of(changed).detect.stall_timeout == 1200


def test_the_stricter_policy_is_valid_as_chart_values():
    text = (ROOT / "deploy/policies/strict.yaml").read_text()
    assert config_of(render({"config": yaml.safe_load(text)})).policy == parse_config(text).policy


def test_the_chart_ships_the_projects_own_rules_and_dashboards():
    objects = render(MONITORING | {"prometheusRule": {"enabled": True, "runbookBaseUrl": "https://wiki.example/jw/"}})
    rules = (ROOT / "alerts/jobwarden.rules.yaml").read_text().replace("docs/runbooks/", "https://wiki.example/jw/")
    assert of_kind(objects, "PrometheusRule")[0]["spec"] == yaml.safe_load(rules)
    (dashboards,) = (obj for obj in objects if obj["metadata"].get("labels", {}).get("grafana_dashboard") == "1")
    shipped = {name: json.loads(text) for name, text in dashboards["data"].items()}
    assert shipped == {path.name: json.loads(path.read_text()) for path in (ROOT / "dashboards").glob("*.json")}
    assert of_kind(objects, "ServiceMonitor")[0]["spec"]["endpoints"][0]["honorLabels"]


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"replica": 3}, "replica"),
        ({"namespaces": ["Not A Namespace"]}, "namespaces"),
        ({"config": {"detect": {"stallTimout": "5m"}}}, "stallTimout"),
        ({"config": {"detect": {"stallTimeout": 600}}}, "stallTimeout"),
        ({"config": {"policy": {"rules": [{"match": {"codes": ["stalled"]}}]}}}, "codes"),
        ({"enforce": True, "config": {"policy": {"recreate": {"namespaces": [""]}}}}, "namespaces"),
        ({"enforce": True, "config": {"policy": {"enforceNamespaces": ["ml", ""]}}}, "enforceNamespaces"),
        ({"enforce": True, "namespaces": ["ml"], "config": {"policy": {"enforceNamespaces": ["nlp"]}}}, '"nlp"'),
        ({"enforce": True, "namespaces": ["ml"], "config": {"policy": {"recreate": {"namespaces": ["nlp"]}}}}, '"nlp"'),
        ({"serviceAccount": {"create": False}}, "serviceAccount.name"),
    ],
)
def test_helm_refuses_a_mistake_in_the_values(values, named):
    done = helm("template", CHART, values=values)
    assert done.returncode != 0
    assert named in done.stderr
