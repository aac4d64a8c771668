import json
import socket

import aiohttp
import pytest

from monitor.export import render_json
from monitor.export.health import Health
from monitor.export.metrics import Metrics
from monitor.export.server import Address, parse_address, serve_metrics, serve_ui
from monitor.model.errors import UsageError
from monitor.model.report import Report
from tests.export.serving import Records, incident
from tests.support.reports import NOW, failing_job, healthy_job

LOOPBACK = Address("127.0.0.1", 0)
REPORT = Report(NOW, (failing_job(log="TENANT-LOG"), healthy_job()), ("RayJob: forbidden",))


async def fetch(url, method="GET", **headers):
    async with aiohttp.request(method, url, headers=headers) as response:
        return response.status, response.headers, await response.text()


def leading_metrics(*jobs):
    metrics = Metrics()
    metrics.set_leader(True)
    for job in jobs:
        metrics.update(job, NOW)
    return metrics


@pytest.mark.parametrize(
    ("text", "address"),
    [("127.0.0.1:9477", ("127.0.0.1", 9477)), (":80", ("", 80)), ("[::1]:0", ("::1", 0)), ("host:1", ("host", 1))],
)
def test_addresses(text, address):
    assert parse_address(text) == address
    assert str(parse_address(text)) == text


@pytest.mark.parametrize(
    "text", ["", "9477", "host", "host:", "host:-1", "host:65536", "host:²", "::1:80", "http://a:1"]
)
def test_bad_addresses(text):
    with pytest.raises(UsageError, match="is not HOST:PORT"):
        parse_address(text)


async def test_a_taken_port_is_one_clear_line():
    with socket.create_server(LOOPBACK) as taken:
        address = Address(*taken.getsockname())
        with pytest.raises(UsageError, match=f"^cannot listen on {address}: address already in use.*--ui-listen$"):
            async with serve_ui(address, lambda: REPORT, Health):
                pass


async def test_the_metrics_port_serves_no_log_text():
    async with serve_metrics(LOOPBACK, leading_metrics(*REPORT.jobs), Health) as url:
        _, headers, scrape = await fetch(f"{url}/metrics", Host="jobwarden.monitoring.svc")
        assert headers["Content-Type"] == "text/plain; version=0.0.4; charset=utf-8"
        assert "resnet" in scrape
        assert "TENANT-LOG" not in scrape
        assert (await fetch(f"{url}/api/v1/jobs"))[0] == 404


async def test_a_large_scrape_is_compressed_for_those_who_ask():
    metrics = leading_metrics(*(healthy_job(f"job-{number}") for number in range(100)))
    async with serve_metrics(LOOPBACK, metrics, Health) as url:
        for accepted, used in (("gzip", "gzip"), ("identity", None)):
            _, headers, scrape = await fetch(f"{url}/metrics", **{"Accept-Encoding": accepted})
            assert headers.get("Content-Encoding") == used
            assert 'job_name="job-99"' in scrape


@pytest.mark.parametrize(
    ("health", "statuses"),
    [
        (Health(), [200, 200]),
        (Health(ready=False), [200, 503]),
        (Health(live=False), [503, 200]),
        (Health(blind=True), [200, 200]),
    ],
)
async def test_probes(health, statuses):
    async with serve_metrics(LOOPBACK, Metrics(), lambda: health) as url:
        assert [(await fetch(f"{url}/{probe}"))[0] for probe in ("healthz", "readyz")] == statuses


async def test_the_api_gives_what_diagnose_gives_and_follows_changes():
    current = REPORT
    async with serve_ui(LOOPBACK, lambda: current, lambda: Health(enforcing=True)) as url:
        for report in (REPORT, REPORT, Report(NOW, (healthy_job("resnet"),)), Report(NOW)):
            current = report
            document = json.loads((await fetch(f"{url}/api/v1/jobs"))[2])
            assert document.pop("daemon")["mode"] == "enforce"
            assert [job.pop("pods") for job in document["jobs"]] == [[]] * len(report.jobs)
            assert document == json.loads(render_json(report))


@pytest.mark.parametrize(
    ("path", "status", "name"),
    [
        ("jobs/ml/MPIJob/resnet", 200, "resnet"),
        ("jobs/ml/mpijob/resnet", 200, "resnet"),
        ("jobs/nlp/MPIJob/resnet", 404, None),
        ("incidents/ml/old-9", 200, "old"),
        ("incidents/nlp/old-9", 404, None),
    ],
)
async def test_each_job_and_incident_has_an_address(path, status, name):
    async with serve_ui(LOOPBACK, lambda: REPORT, Health, Records(older=[incident("old", 9)])) as url:
        answer, _, body = await fetch(f"{url}/api/v1/{path}")
    assert (answer, json.loads(body).get("name")) == (status, name)


async def test_only_a_kubernetes_name_is_looked_up():
    past = Records()
    past.incident = pytest.fail
    async with serve_ui(LOOPBACK, lambda: REPORT, Health, past) as url:
        assert (await fetch(f"{url}/api/v1/incidents/ml/a%2Fb%3Fc"))[0] == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("jobs.example.com", 200),
        ("localhost:8080", 200),
        ("LOCALHOST", 200),
        ("127.0.0.1:1", 200),
        ("[::1]:9478", 200),
        ("rebound.example:9478", 403),
        ("localhost.example", 403),
        ("127.0.0.1.example", 403),
    ],
)
async def test_the_page_answers_only_to_names_that_a_stranger_cannot_point_at_it(host, status):
    async with serve_ui(LOOPBACK, lambda: REPORT, lambda: Health(page_url="https://Jobs.example.com/ml")) as url:
        answer, _, body = await fetch(f"{url}/api/v1/jobs", Host=host)
    assert (answer, "TENANT-LOG" in body) == (status, status == 200)


async def test_the_page_is_read_only_and_under_a_strict_policy():
    async with serve_ui(LOOPBACK, lambda: REPORT, Health) as url:
        assert (await fetch(f"{url}/api/v1/jobs", "POST"))[0] == 405
        for path in ("/", "/app.js", "/api/v1/jobs", "/missing"):
            _, headers, _ = await fetch(url + path)
            assert headers["Content-Security-Policy"].startswith("default-src 'none';")
            assert "unsafe" not in headers["Content-Security-Policy"]
            assert "Access-Control-Allow-Origin" not in headers
