"""The committed JSON against its source, Grafana's schema, and the rules of Grafana's dashboard linter."""

import json
import re
import subprocess

import jsonschema
import promql_parser
import pytest
import yaml
from grafana_foundation_sdk.models import units

from dashboards import render_all
from monitor.model.report import Phase, Severity, Verdict
from tests.support.grafana import BOARDS, queries, with_variables
from tests.support.monitoring import documented_metrics
from tests.support.programs import ROOT, program
from tests.support.shared import shared_path

DATASOURCE = {"type": "prometheus", "uid": "${datasource}"}
UNITS = {value for name, value in vars(units).items() if isinstance(value, str) and not name.startswith("_")}


@pytest.fixture(params=BOARDS.values(), ids=BOARDS)
def board(request):
    return request.param


def test_the_json_is_current():
    committed = {path.name: path.read_text() for path in ROOT.glob("dashboards/*.json")}
    assert committed == render_all(), "run python -m dashboards"


def test_grafanas_schema_accepts_it(board):
    schema = json.loads(shared_path("reference", "grafana-dashboard.schema.json").read_text())
    validator = jsonschema.Draft7Validator({**schema, "$ref": "#/definitions/Dashboard"})
    validator.validate(board)
    assert not validator.is_valid({**board, "panles": []})


def test_it_can_be_provisioned_anywhere(board):
    assert not {"id", "__inputs"} & board.keys()
    assert board["editable"] is False
    source, *others = board["templating"]["list"]
    assert (source["type"], source["name"], source["label"]) == ("datasource", "datasource", "Data source")
    assert all((variable["datasource"], variable["refresh"]) == (DATASOURCE, 2) for variable in others)


def test_panels_are_complete(board):
    assert len({panel["id"] for panel in board["panels"]}) == len(board["panels"])
    for panel in (panel for panel in board["panels"] if panel["type"] != "row"):
        assert panel["title"] and panel["description"]
        assert panel["fieldConfig"]["defaults"]["unit"] in UNITS
        assert all(each["datasource"] == DATASOURCE for each in (panel, *panel["targets"]))
        assert len({target["refId"] for target in panel["targets"]}) == len(panel["targets"]) > 0


def test_panels_fill_the_grid_without_gaps_or_overlap(board):
    boxes = [panel["gridPos"] for panel in board["panels"]]
    cells = [(box["y"] + y, box["x"] + x) for box in boxes for y in range(box["h"]) for x in range(box["w"])]
    assert sorted(cells) == [divmod(cell, 24) for cell in range(len(cells))]


def test_queries_use_variables_and_counters_soundly(board):
    multi = {variable["name"]: variable["multi"] for variable in board["templating"]["list"]}
    known = documented_metrics()
    for _, query in queries(board):
        promql_parser.parse(with_variables(query))
        assert set(re.findall(r"jobwarden_\w+", query)) <= known
        assert all(multi[name] == (operator == "=~") for operator, name in re.findall(r'(=~?)"\$(\w+)"', query))
        assert len(re.findall(r"(?:rate|increase)\(\w+_total", query)) == query.count("_total")
        assert set(re.findall(r"\[(.*?)\]", query)) <= {"$__rate_interval", "$__range"}


def test_promtool_accepts_every_query(board, tmp_path):
    rules = [
        {"record": f"query{index}", "expr": with_variables(query)} for index, (_, query) in enumerate(queries(board))
    ]
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump({"groups": [{"name": "queries", "rules": rules}]}))
    subprocess.run([program("promtool"), "check", "rules", tmp_path / "rules.yaml"], check=True)


def test_the_dashboards_lead_to_each_other():
    assert set(BOARDS) == {"jobwarden-fleet", "jobwarden-job", "jobwarden-daemon"}
    assert all(board["links"][0]["tags"] == board["tags"] == ["jobwarden"] for board in BOARDS.values())
    (link,) = re.findall(r'"/d/jobwarden-job\?(.*?)"', json.dumps(BOARDS["jobwarden-fleet"]))
    variables = [variable["name"] for variable in BOARDS["jobwarden-job"]["templating"]["list"]]
    assert ["datasource", *re.findall(r"var-(\w+)=", link)] == variables


@pytest.mark.parametrize(("title", "states"), [("Verdict", Verdict), ("Phase", Phase), ("Findings", Severity)])
def test_timelines_name_every_state(title, states):
    (panel,) = (panel for panel in BOARDS["jobwarden-job"]["panels"] if panel["title"] == title)
    words = {
        number: shown["text"] for number, shown in panel["fieldConfig"]["defaults"]["mappings"][0]["options"].items()
    }
    drawn = re.findall(r'="(\w+)"\} > 0\) \* (\d)', panel["targets"][0]["expr"])
    assert words == {number: state for state, number in drawn}
    assert set(words.values()) == set(states)
