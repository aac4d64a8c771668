"""What a kubeconfig says of TLS and proxies, against servers on loopback."""

import asyncio
import json
import os
import socket
import ssl
import sys
from base64 import b64encode
from contextlib import closing, suppress

import pytest
import trustme
from aiohttp import web

from monitor.cluster import connect
from monitor.daemon.loop import FrugalLoop
from monitor.model.errors import UsageError

CA = trustme.CA()
CLIENT = CA.issue_cert("ann.test")
CERTIFICATE, KEY = CLIENT.cert_chain_pems[0].bytes(), CLIENT.private_key_pem.bytes()
LARGE = bytes(range(251)) * 4000
TRUSTING = {"certificate-authority-data": b64encode(CA.cert_pem.bytes()).decode(), "tls-server-name": "api.test"}


@pytest.fixture
async def url():
    """Of a server that is certified as api.test, and tells its clients how they proved themselves."""

    async def answer(request):
        if request.path == "/large":
            return web.Response(body=LARGE)
        certified = bool(request.transport.get_extra_info("peercert"))
        return web.json_response({"certified": certified, "authorization": request.headers.get("Authorization")})

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.verify_mode = ssl.CERT_OPTIONAL
    CA.issue_cert("api.test").configure_cert(tls)
    CA.configure_trust(tls)
    runner = web.ServerRunner(web.Server(answer))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    yield f"https://127.0.0.1:{runner.addresses[0][1]}"
    await runner.cleanup()


async def seen(kubeconfig_path):
    async with await connect(kubeconfig_path) as api:
        return await api.get("/apis")


@pytest.mark.parametrize("cluster", [TRUSTING, {"insecure-skip-tls-verify": True}])
async def test_a_server_is_trusted_under_another_name_or_unchecked(kubeconfig, url, cluster):
    assert await seen(kubeconfig(url, cluster=cluster)) == {"certified": False, "authorization": "Bearer secret"}


@pytest.mark.parametrize(
    ("left_out", "cause"), [("tls-server-name", "IP address mismatch"), ("certificate-authority-data", "certificate")]
)
async def test_a_server_that_is_not_proven_is_refused(kubeconfig, url, left_out, cause):
    with pytest.raises(UsageError, match=cause):
        await connect(kubeconfig(url, cluster=TRUSTING | {left_out: ""}))


def run_on(loop_factory, work):
    with asyncio.Runner(loop_factory=loop_factory) as runner:
        return runner.run(work)


@pytest.mark.parametrize("own_connection", [False, True])
@pytest.mark.parametrize("loop", [asyncio.new_event_loop, FrugalLoop])
async def test_an_answer_of_many_records_arrives_whole_on_either_loop(kubeconfig, url, loop, own_connection):
    async def read():
        api = await connect(kubeconfig(url, cluster=TRUSTING))
        async with api, api.open("GET", "/large", own_connection=own_connection) as response:
            return await response.read()

    assert await asyncio.to_thread(run_on, loop, read()) == LARGE


async def test_a_connection_for_a_trickle_has_a_narrow_window(kubeconfig, url):
    api = await connect(kubeconfig(url, cluster=TRUSTING))
    async with api, api.open("GET", "/large", own_connection=True) as response:
        connection = response.connection.transport.get_extra_info("socket")
        assert connection.getsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF) <= 32768  # Linux doubles what was asked for


async def test_a_certificate_may_be_inline_and_its_key_beside_the_kubeconfig(kubeconfig, url, tmp_path):
    (tmp_path / "key").write_bytes(KEY)
    user = {"client-certificate-data": b64encode(CERTIFICATE).decode(), "client-key": "key"}
    assert await seen(kubeconfig(url, user, cluster=TRUSTING)) == {"certified": True, "authorization": None}


async def test_inline_credentials_can_be_loaded_again_and_leave_no_key_on_disk(kubeconfig, url, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    user = {"client-certificate-data": b64encode(CERTIFICATE).decode(), "client-key-data": b64encode(KEY).decode()}
    for _ in range(2):
        assert (await seen(kubeconfig(url, user, cluster=TRUSTING)))["certified"]
    assert os.listdir(scratch) == []  # noqa: PTH208


@pytest.mark.parametrize("token", ["", "too"])
async def test_a_plugin_may_give_a_certificate(kubeconfig, url, token):
    status = {"clientCertificateData": CERTIFICATE.decode(), "clientKeyData": KEY.decode(), "token": token}
    words = {"command": sys.executable, "args": ["-Sc", f"print({json.dumps({'status': status})!r})"]}
    user = {"exec": {"apiVersion": "client.authentication.k8s.io/v1", **words}}
    expected = {"certified": True, "authorization": "Bearer too" if token else None}
    assert await seen(kubeconfig(url, user, cluster=TRUSTING)) == expected


async def test_the_clusters_proxy_is_asked_and_its_password_is_not_shown(kubeconfig, url):
    asked = []

    async def refuse(reader, writer):
        asked.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        cluster = TRUSTING | {"proxy-url": f"http://ann:hush@127.0.0.1:{proxy.sockets[0].getsockname()[1]}"}
        with pytest.raises(UsageError, match=r"the proxy answers 403 Forbidden$"):
            await connect(kubeconfig(url, cluster=cluster))
    assert asked[0].startswith(f"CONNECT {url.removeprefix('https://')} ".encode())
    assert b64encode(b"ann:hush") in asked[0]
    assert b"secret" not in asked[0]


@pytest.mark.parametrize("loop", [asyncio.new_event_loop, FrugalLoop])
async def test_a_stream_passes_through_a_proxys_tunnel_on_either_loop(kubeconfig, url, loop):
    async def relay(reader, writer):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)

    async def tunnel(reader, writer):
        host, port = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode().split(":")
        tunnelled.append(f"https://{host}:{port}")
        from_server, to_server = await asyncio.open_connection(host, port)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(relay(reader, to_server), relay(from_server, writer))

    async def read(cluster):
        api = await connect(kubeconfig(url, cluster=cluster))
        async with api, api.open("GET", "/large", own_connection=True) as response:
            return await response.read()

    tunnelled = []
    async with await asyncio.start_server(tunnel, "127.0.0.1", 0) as proxy:
        cluster = TRUSTING | {"proxy-url": f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"}
        assert await asyncio.to_thread(run_on, loop, read(cluster)) == LARGE
    assert tunnelled == [url, url]
