"""The committed dashboards, and the part of Grafana's work that their queries need."""

import json
from string import Template

from tests.support.programs import ROOT

BOARDS = {path.stem: json.loads(path.read_text()) for path in sorted(ROOT.glob("dashboards/*.json"))}

_DEFAULTS = {"__rate_interval": "1m", "__range": "10m", "namespace": ".+", "instance": ".+", "kind": "", "job_name": ""}


def queries(board):
    """Each query with its panel's title."""
    return [(panel["title"], target["expr"]) for panel in board["panels"] for target in panel.get("targets", ())]


def with_variables(query, **values):
    return Template(query).substitute(_DEFAULTS | values)
