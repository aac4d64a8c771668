"""Real Prometheus and Alertmanager on loopback, with the shipped rules and routes and only their waits shortened."""

import json
import re
import shutil
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import requests
import yaml

from tests.support.daemon import http_get
from tests.support.jobs import TorchJob, terminated
from tests.support.processes import Process, free_port
from tests.support.programs import ROOT, program

RULES_FILE = ROOT / "alerts" / "jobwarden.rules.yaml"
ROUTES_FILE = ROOT / "alerts" / "alertmanager.yaml"
HOLD = {"jobwarden.io/hold-until": "2100-01-01T00:00:00Z"}
OUT_OF_MEMORY = "[rank1]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB for TENANT-TEXT"


def alert_rules():
    groups = yaml.safe_load(RULES_FILE.read_text())["groups"]
    return [rule for group in groups for rule in group["rules"] if "alert" in rule]


def documented_metrics():
    return set(re.findall(r"^\| `(jobwarden_\w+)`", (ROOT / "docs" / "metrics.md").read_text(), re.MULTILINE))


def broken_job(cluster, namespace, name, annotations=None):
    """Its worker has run out of memory again and again for twenty minutes, and its pods still say Running."""
    now = time.time()
    # Written first, since the line is dated in the past and must not appear after a daemon has read that far.
    log = cluster.kubelet.log(namespace, f"{name}-worker-0", "pytorch")
    log.write(OUT_OF_MEMORY, at=now - 30)
    log.end()
    job = TorchJob(cluster, namespace, name, started=now - 1500, annotations=annotations).train(20, until=now - 1210)
    backing_off = {
        "name": "pytorch",
        "image": "trainer",
        "imageID": "",
        "ready": False,
        "restartCount": 7,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": terminated(1, now - 40, now - 29),
    }
    cluster.set_status(job.pods[1], {"containerStatuses": [backing_off]})
    return job


class Receiver(ThreadingHTTPServer):
    """Keeps what Alertmanager posts: `webhooks` as they came, and `messages` as Slack would have shown them."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.webhooks, self.messages = [], []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/slack":
            self.server.messages.append({"channel": body["channel"], **body["attachments"][0]})
        else:
            self.server.webhooks.append(body)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"ok")

    def log_message(self, *_):
        pass


class Alertmanager(Process):
    def __init__(self, folder, receiver, under_operator=False):
        """`under_operator` lays the files out as prometheus-operator does, with `folder` for /etc/alertmanager."""
        self.address = f"127.0.0.1:{free_port()}"
        config = yaml.safe_load(ROUTES_FILE.read_text())
        _hurry(config["route"])
        (folder / "slack-url").write_text(f"{receiver.url}/slack")
        config["global"]["slack_api_url_file"] = str(folder / "slack-url")
        for each in config["receivers"]:
            resolved = each["slack_configs"][0]["send_resolved"]
            each["webhook_configs"] = [{"url": f"{receiver.url}/webhook", "send_resolved": resolved}]
        config["templates"] = [each.replace("/etc/alertmanager", str(folder)) for each in config["templates"]]
        loaded, templates = (folder / "config_out", folder / "config") if under_operator else (folder, folder)
        for each in (loaded, templates):
            each.mkdir(exist_ok=True)
        (loaded / "alertmanager.yaml").write_text(yaml.safe_dump(config))
        shutil.copy(ROUTES_FILE.with_name("jobwarden.tmpl"), templates)
        command = [
            program("prometheus-alertmanager"),
            f"--config.file={loaded / 'alertmanager.yaml'}",
            f"--storage.path={folder / 'alertmanager'}",
            f"--web.listen-address={self.address}",
            "--cluster.listen-address=",
        ]
        super().__init__(command, folder / "alertmanager.log")

    def wait_ready(self):
        self.wait_for(lambda: http_get(f"http://{self.address}/-/ready").ok, "Alertmanager to be ready")
        return self

    def post(self, *alerts):
        with requests.Session() as session:
            session.trust_env = False
            session.post(f"http://{self.address}/api/v2/alerts", json=alerts, timeout=30).raise_for_status()

    def alerts(self):
        return http_get(f"http://{self.address}/api/v2/alerts").json()


def _hurry(route):
    for wait in {"group_wait", "group_interval"} & route.keys():
        route[wait] = "1s"
    for child in route.get("routes", ()):
        _hurry(child)


class Prometheus(Process):
    """Scrapes as a ServiceMonitor would: the target has a `namespace` and a `pod` of its own."""

    def __init__(self, folder, daemons, alertmanager=None):
        self.url = f"http://127.0.0.1:{free_port()}"
        targets = [
            {"targets": [f"127.0.0.1:{daemon.port}"], "labels": {"namespace": "jobwarden", "pod": f"jobwarden-{index}"}}
            for index, daemon in enumerate(daemons)
        ]
        config = {
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "scrape_configs": [{"job_name": "monitor", "honor_labels": True, "static_configs": targets}],
        }
        if alertmanager:
            (folder / "rules.yaml").write_text(yaml.safe_dump(_hurried_rules()))
            config["rule_files"] = ["rules.yaml"]
            config["alerting"] = {"alertmanagers": [{"static_configs": [{"targets": [alertmanager.address]}]}]}
        (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
        command = [
            program("prometheus"),
            f"--config.file={folder / 'prometheus.yaml'}",
            f"--storage.tsdb.path={folder / 'prometheus'}",
            f"--web.listen-address={self.url.removeprefix('http://')}",
            "--rules.alert.resend-delay=1s",
        ]
        super().__init__(command, folder / "prometheus.log")

    def wait_ready(self):
        self.wait_for(lambda: http_get(f"{self.url}/-/ready").ok and self.query("jobwarden_ready"), "a first scrape")
        return self

    def api(self, path, **params):
        answer = http_get(f"{self.url}/api/v1/{path}?{urlencode(params)}").json()
        assert answer["status"] == "success", (answer, params)
        return answer["data"]

    def query(self, expression):
        return self.api("query", query=expression)["result"]


def _hurried_rules():
    """A minute becomes two seconds in the alerts on a failing job. The others keep their waits, and so stay quiet."""
    rules = yaml.safe_load(RULES_FILE.read_text())
    for rule in (rule for group in rules["groups"] for rule in group["rules"]):
        if rule.get("for") == "1m":
            rule.update({"for": "2s", "keep_firing_for": "4s"})
    return rules
