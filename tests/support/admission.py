"""A real validating webhook that refuses what a test tells it to."""

import json
import ssl
import threading
from base64 import b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.client import ref
from tests.support.processes import wait_for

DENIAL = "the test's webhook says no"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["request"]
        self.server.called = True
        allowed = "probe" in request["object"]["metadata"].get("labels", {}) and request["dryRun"]
        response = {
            "uid": request["uid"],
            "allowed": allowed or not self.server.refuses(request),
            "status": {"message": DENIAL},
        }
        body = json.dumps(
            {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response}
        ).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def webhook(cluster, job, refuses):
    """It judges creations and updates of the job's kind in its namespace. `refuses` takes the admission request."""
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(cluster.folder / "server.pem")
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.refuses, server.called = refuses, False
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
        configuration = _configuration(cluster, job, server.server_port)
        probe = {"metadata": {"labels": {"probe": "yes"}}}
        try:
            cluster.create(configuration)
            wait_for(
                lambda: cluster.request("PATCH", cluster.path(job), probe, dryRun="All") and server.called,
                "the webhook",
            )
            yield server
        finally:
            cluster.delete(configuration)
            server.shutdown()


def _configuration(cluster, job, port):
    namespace = job["metadata"]["namespace"]
    hook = {
        "name": "refuse.example.com",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "failurePolicy": "Ignore",  # for the moment between the server's end and that of its configuration
        "clientConfig": {
            "url": f"https://127.0.0.1:{port}",
            "caBundle": b64encode(cluster.ca_file.read_bytes()).decode(),
        },
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}},
        "rules": [
            {
                "operations": ["CREATE", "UPDATE"],
                "apiGroups": [job["apiVersion"].split("/")[0]],
                "apiVersions": ["*"],
                "resources": [f"{job['kind'].lower()}s"],
            }
        ],
    }
    return ref("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", namespace) | {"webhooks": [hook]}
