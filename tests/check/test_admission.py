"""The webhook's answers and its certificate. tests/integration/test_webhook.py has the real API server call it."""

import ssl

import aiohttp
import pytest
import trustme

from monitor.export.server import Address
from monitor.model.errors import UsageError
from monitor.webhook import serve_webhook
from tests.check.written import mpi_job, template, volcano_job
from tests.support.certificates import issue_certificate

LOOPBACK = Address("127.0.0.1", 0)
BROKEN = mpi_job("mpirun -np 16 t")


def review(manifest, operation="CREATE", **fields):
    request = {"uid": "u1", "operation": operation, "object": manifest, **fields}
    return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": request}


async def post(url, authority, **body):
    tls = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
    async with aiohttp.ClientSession() as session, session.post(f"{url}/validate", ssl=tls, **body) as response:
        return (await response.json())["response"] if response.ok else response.status


@pytest.fixture
def ask(tmp_path):
    authority = issue_certificate(tmp_path)

    async def run(body, deny_errors=True):
        async with serve_webhook(LOOPBACK, tmp_path, deny_errors) as url:
            return await post(url, authority, **{"data" if isinstance(body, bytes) else "json": body})

    return run


async def test_by_default_an_error_is_only_a_warning(ask):
    warning = "jobwarden error[not-enough-slots]: 2 workers × 1 slot = 2, but -np 16 (lower -np to 2, add workers, or give each 8 slots)"
    assert await ask(review(BROKEN), deny_errors=False) == {"uid": "u1", "allowed": True, "warnings": [warning]}


@pytest.mark.parametrize(
    ("body", "allowed", "warns"),
    [
        (review(BROKEN), False, False),
        (review(mpi_job("mpirun -np 1 t")), True, True),
        (review(BROKEN, "UPDATE", oldObject=mpi_job("mpirun t")), True, True),
        (review(BROKEN | {"status": {"a": 1}}, "UPDATE", oldObject=BROKEN), True, False),
        (review(BROKEN, subResource="status"), True, False),
        (review(None, "DELETE", oldObject=BROKEN), True, False),
        (review(BROKEN | {"metadata": {"name": "j", "ownerReferences": [{"controller": True}]}}), True, False),
        (
            review(
                BROKEN | {"metadata": {"name": "j", "annotations": {"jobwarden.io/check-ignore": "not-enough-slots"}}}
            ),
            True,
            False,
        ),
        (review({"apiVersion": "v1", "kind": "ConfigMap"}), True, False),
    ],
    ids=["error", "warning", "new spec", "same spec", "status", "delete", "a controller's", "silenced", "no job"],
)
async def test_only_the_creation_of_a_job_with_an_error_is_refused(ask, body, allowed, warns):
    response = await ask(body)
    assert (response["allowed"], bool(response["warnings"])) == (allowed, warns)


async def test_warnings_keep_within_what_the_api_server_passes_on(ask):
    manifest = volcano_job("true")
    task = {"replicas": 1, "template": template("mpirun --mca a=b -np 2 t")}
    manifest["spec"]["tasks"] = [task | {"name": f"task{number}"} for number in range(40)]
    warnings = (await ask(review(manifest), deny_errors=False))["warnings"]
    assert "more: run `jobwarden check`" in warnings[-1]
    assert max(map(len, warnings)) <= 256
    assert sum(map(len, warnings)) < 4096


async def test_a_fault_of_ours_lets_the_job_in(ask, monkeypatch):
    monkeypatch.setattr("monitor.webhook.review.lint", lambda manifest: 1 / 0)
    assert await ask(review(BROKEN)) == {"uid": "u1", "allowed": True}


@pytest.mark.parametrize("body", [b"", b"\xff", b"{}", b'{"kind": "AdmissionReview", "request": 1}', b"[" * 100_000])
async def test_what_is_no_review_is_a_bad_request(ask, body):
    assert await ask(body) == 400


async def test_a_renewed_certificate_is_served_and_a_half_written_one_is_not(tmp_path):
    old = issue_certificate(tmp_path)
    async with serve_webhook(LOOPBACK, tmp_path) as url:
        trustme.CA().issue_cert("127.0.0.1").private_key_pem.write_to_path(tmp_path / "tls.key")
        assert (await post(url, old, json=review(BROKEN)))["allowed"]

        new = issue_certificate(tmp_path)

        assert (await post(url, new, json=review(BROKEN)))["allowed"]
        with pytest.raises(aiohttp.ClientConnectorCertificateError):
            await post(url, old, json=review(BROKEN))


async def test_a_missing_certificate_is_a_clear_error(tmp_path):
    with pytest.raises(UsageError, match=r"cannot load tls\.crt and tls\.key for the webhook: no such file"):
        async with serve_webhook(LOOPBACK, tmp_path):
            pass
