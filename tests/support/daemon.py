"""The real `jobwarden run`, as a child process."""

import json
import os
import sys
from pathlib import Path

import requests
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import Process, free_port

JOBWARDEN = (sys.executable, "-m", "monitor")


def http_get(url):
    with requests.Session() as session:
        session.trust_env = False
        return session.get(url, timeout=30)


def select_samples(exposition, name, **labels):
    samples = (sample for family in text_string_to_metric_families(exposition) for sample in family.samples)
    return [sample for sample in samples if sample.name == name and labels.items() <= sample.labels.items()]


class Daemon(Process):
    """Use it in a `with`. `config` is the configuration file's content, as a dict."""

    def __init__(self, kubeconfig, folder, *flags, config=None, command=JOBWARDEN, port=None, **options):
        self.port, self.ui_port = port or free_port(), free_port()
        self.url, self.ui_url = f"http://127.0.0.1:{self.port}", f"http://127.0.0.1:{self.ui_port}"
        self.config_file = Path(folder, f"config-{self.port}.yaml")
        self.config_file.write_text(yaml.safe_dump(config or {}))
        listen = ["--listen", f"127.0.0.1:{self.port}", "--ui-listen", f"127.0.0.1:{self.ui_port}"]
        words = [*command, "run", "--kubeconfig", kubeconfig, "--config", self.config_file, *listen, *flags]
        options["env"] = {**options.get("env", os.environ), "XDG_STATE_HOME": str(Path(folder, "state-home"))}
        super().__init__(words, Path(folder, f"daemon-{self.ui_port}.log"), **options)

    def wait_ready(self):
        self.wait_for(lambda: http_get(f"{self.url}/readyz").ok, "the daemon to be ready")
        return self

    def scrape(self):
        return http_get(f"{self.url}/metrics").text

    def samples(self, name, **labels):
        return select_samples(self.scrape(), name, **labels)

    def verdict(self, job_name):
        samples = self.samples("jobwarden_job_verdict", job_name=job_name)
        return next((sample.labels["verdict"] for sample in samples if sample.value), None)

    def findings(self, job_name):
        """The labels of each standing finding in /metrics, by code."""
        return {
            sample.labels["code"]: sample.labels for sample in self.samples("jobwarden_job_finding", job_name=job_name)
        }

    def job(self, name):
        """The job's entry in /api/v1/jobs, or None."""
        return next((job for job in http_get(f"{self.ui_url}/api/v1/jobs").json()["jobs"] if job["name"] == name), None)

    def records(self):
        """Its structured log lines."""
        return [
            json.loads(line)
            for line in self.output().splitlines(keepends=True)
            if line.startswith("{") and line.endswith("\n")
        ]
