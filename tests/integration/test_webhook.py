"""kubectl, the real API server, and the webhook in a real daemon."""

import base64
from contextlib import contextmanager

import pytest
import yaml

from tests.check.written import mpi_job
from tests.support.certificates import issue_certificate
from tests.support.daemon import Daemon
from tests.support.processes import free_port, wait_for

BROKEN = mpi_job("mpirun -np 16 t", slots=4)
WARNING = "Warning: jobwarden error[not-enough-slots]: 2 workers × 4 slots = 8, but -np 16"


def bundle(authority):
    return base64.b64encode(authority.cert_pem.bytes()).decode()


def configuration(port, authority, namespace):
    """As the chart has it, but for the address."""
    hook = {
        "name": "check.jobwarden.io",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "failurePolicy": "Ignore",
        "clientConfig": {"url": f"https://127.0.0.1:{port}/validate", "caBundle": bundle(authority)},
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}},
        "rules": [
            {
                "apiGroups": ["kubeflow.org"],
                "apiVersions": ["*"],
                "resources": ["mpijobs"],
                "operations": ["CREATE", "UPDATE"],
            }
        ],
    }
    kind = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration"}
    return kind | {"metadata": {"name": namespace}, "webhooks": [hook]}


@pytest.fixture
def apply(cluster, namespace):
    def run(manifest, *flags, name="j"):
        text = yaml.safe_dump(manifest | {"metadata": {"name": name}})
        return cluster.kubectl("apply", "-n", namespace, "-f", "-", *flags, stdin=text)

    yield run
    cluster.kubectl("delete", "-n", namespace, "mpijobs", "--all")


@pytest.fixture
def webhook(cluster, namespace, tmp_path, apply):
    port = free_port()

    def trust(authority):
        wanted = configuration(port, authority, namespace)
        cluster.patch(wanted, wanted) if cluster.get(wanted) else cluster.create(wanted)
        wait_for(lambda: "not-enough-slots" in apply(BROKEN, "--dry-run=server", name="probe").stderr, "the webhook")

    @contextmanager
    def serving(*flags):
        authority = issue_certificate(tmp_path)
        flags = ("-n", namespace, "--webhook-listen", f"127.0.0.1:{port}", "--webhook-cert-dir", tmp_path, *flags)
        with Daemon(cluster.kubeconfig, tmp_path, *flags) as daemon:
            daemon.wait_ready()
            trust(authority)
            yield trust

    return serving


def test_apply_prints_the_finding_through_a_renewal_and_succeeds_when_the_webhook_is_down(webhook, apply, tmp_path):
    with webhook() as trust:
        applied = apply(BROKEN)
        assert (applied.returncode, applied.stdout) == (0, "mpijob.kubeflow.org/j created\n")
        assert applied.stderr.startswith(WARNING)
        assert apply(mpi_job("mpirun -np 8 t", slots=4), name="sound").stderr == ""

        trust(issue_certificate(tmp_path))
        assert apply(BROKEN, name="renewed").stderr.startswith(WARNING)

    applied = apply(BROKEN, name="unseen")
    assert (applied.returncode, applied.stdout, applied.stderr) == (0, "mpijob.kubeflow.org/unseen created\n", "")


def test_when_asked_it_refuses_to_create_a_job_with_an_error_but_not_to_update_one(webhook, apply):
    with webhook("--webhook-deny-errors"):
        refused = apply(BROKEN)
        assert refused.returncode == 1
        assert "denied the request: error[not-enough-slots]: 2 workers × 4 slots = 8" in refused.stderr

        assert apply(mpi_job("mpirun -np 8 t", slots=4)).returncode == 0
        updated = apply(BROKEN)
        assert (updated.returncode, updated.stdout) == (0, "mpijob.kubeflow.org/j configured\n")
        assert updated.stderr.startswith(WARNING)
