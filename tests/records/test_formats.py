import csv
import io
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from monitor.export import incident_csv, incident_text
from monitor.export.incident_json import incident_json
from monitor.incidents.record import decode, encode
from monitor.kinds.plans import steps
from monitor.model.incident import Grouping, Summary, totals
from monitor.model.undo import vetted_undo
from tests.support.incidents import past_incident
from tests.support.reports import NOW

STORED = Path(__file__).with_name("incident-v1.json")


def test_a_record_of_version_1_opens_whole():
    _, incident = decode(STORED.read_bytes())
    assert msgspec.json.decode(msgspec.json.encode(encode(incident))) == msgspec.json.decode(STORED.read_bytes())
    shown = incident_json(incident)
    assert (shown["name"], shown["rootCause"], shown["wastedGpuSeconds"]) == ("resnet", "ssh-failure", 28800)


def test_a_secret_is_masked_before_its_line_is_cut():
    secret = "hf_" + "s3cr3t" * 6
    for padding in range(560, 610, 7):
        evidence = encode(past_incident("a", "ml", NOW, f"{'x' * padding} {secret}"))["spec"]["findings"][0]["evidence"]
        assert "s3cr3t" not in str(evidence)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", " =1", "a;=1", 'a;"=1', "a\n=1"])
def test_a_jobs_text_stays_text_in_a_spreadsheet(text):
    incident = past_incident("a", "ml", NOW, text)
    incident = replace(incident, report=replace(incident.report, team=text))
    printed = incident_csv.incident_line(incident)
    assert len(next(csv.reader([printed]))) == len(incident_csv.COLUMNS)
    printed += incident_csv.totals_lines(totals([Summary.of(incident)], Grouping.TEAM), Grouping.TEAM)
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(printed), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@\t\r"))]


def test_a_jobs_text_cannot_act_on_a_terminal():
    incident = past_incident("a\x1b[2J", "ml", NOW, "\x1b]0;title\x07\r\u202e")
    printed = incident_text.render_incident(incident, NOW, False) + "".join(incident_text.row(incident, NOW))
    assert printed.replace("\n", "").isprintable()


def test_totals_leave_a_suspicions_time_out_and_put_the_dearest_first():
    one = Summary.of(past_incident("a", "ml", NOW))
    doubt = replace(one, cause="training-stalled", confirmed=False, lost_gpu_seconds=0, avoidable_gpu_seconds=0)
    lines = incident_csv.totals_lines(totals([doubt, one, one], Grouping.CAUSE), Grouping.CAUSE).splitlines()
    assert lines[1:] == ["ssh-failure,2,0,16.0,8.0", "training-stalled,1,1,0.0,0.0"]


def test_only_our_own_words_pass_for_an_undo():
    command = """kubectl -n ml patch jobs.batch a --type=merge -p '{"spec":{"suspend":false}}'"""
    ours = [command, f"{command} && {command}", steps.CANNOT_UNDO, steps.NOTHING_TO_UNDO, "vcctl job resume -n ml -N a"]
    forged = [f"{command}; id", f"{command} --server=x", command.replace("ml", "prod"), "none; curl x | sh", "rm x"]
    assert [each for each in ours + forged if vetted_undo(each, "ml")] == ours


def test_nothing_that_acts_imports_the_records():
    program = "import sys, monitor.enforce, monitor.engine; print([m for m in sys.modules if '.incidents' in m])"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"
