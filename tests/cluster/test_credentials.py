import json
import os
import sys

import pytest
from aiohttp import web

from monitor.cluster import connect, credentials
from monitor.model.errors import UsageError
from tests.support.processes import free_port


def plugin(code):
    return {"exec": {"apiVersion": "client.authentication.k8s.io/v1", "command": sys.executable, "args": ["-Sc", code]}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "file is empty"),
        ("clusters: [", "line 1"),
        ("just text", "form of a kubeconfig"),
        ("clusters: []", "no current context"),
        ("{current-context: a, contexts: [{name: b, context: {}}]}", r"no context named a \(it has: b\)"),
        (
            "{current-context: a, contexts: [{name: a, context: {cluster: c}}], clusters: [{name: c, cluster: {}}]}",
            "server is missing",
        ),
    ],
)
async def test_a_bad_kubeconfig_is_named_with_its_fault_on_one_line(tmp_path, text, cause):
    path = tmp_path / "config"
    path.write_text(text)
    with pytest.raises(UsageError, match=f"^kubeconfig {path}: .*{cause}"):
        await connect(str(path))


async def test_with_no_kubeconfig_it_says_how_to_give_one(monkeypatch, tmp_path):
    monkeypatch.delenv("KUBECONFIG")
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(UsageError, match=r"no kubeconfig.*--kubeconfig"):
        await connect()


async def test_an_unreachable_server_is_named(kubeconfig):
    url = f"https://127.0.0.1:{free_port()}"
    with pytest.raises(UsageError, match=f"cannot reach the API server at {url}: connection refused"):
        await connect(kubeconfig(url))


async def test_a_failing_plugin_is_quoted(kubeconfig, server):
    with pytest.raises(UsageError, match=r"credential plugin failed.*please log in"):
        await connect(kubeconfig(server.url, plugin("import sys; sys.exit('please log in')")))


async def test_the_first_file_of_kubeconfig_chooses_the_context(kubeconfig, server, monkeypatch):
    files = kubeconfig(server.url, name="a", context="a"), kubeconfig(f"{server.url}/other", name="b", context="b")
    monkeypatch.setenv("KUBECONFIG", os.pathsep.join(files))
    async with await connect() as api:
        assert (api.server, api.default_namespace) == (server.url, "ml")


async def test_a_token_file_is_read_again_without_a_refusal_and_the_server_stays(
    kubeconfig, server, tmp_path, monkeypatch
):
    monkeypatch.setattr(credentials, "_REREAD_SECONDS", 0)
    token = tmp_path / "token"
    token.write_text("old\n")
    async with await connect(kubeconfig(server.url, {"tokenFile": str(token)})) as api:
        monkeypatch.setattr(credentials.time, "monotonic", lambda real=credentials.time.monotonic: real() + 2)
        token.write_text("new\n")
        kubeconfig(f"{server.url}/other", context="elsewhere")
        server.answers = [{}]
        await api.get("/apis")
    assert (server.requests[0].path, server.requests[0].headers["Authorization"]) == ("/apis", "Bearer new")


async def test_a_plugin_runs_again_after_a_401(kubeconfig, server, tmp_path):
    answer = tmp_path / "answer"

    def issue(token):
        answer.write_text(
            json.dumps(
                {"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": token}}
            )
        )

    issue("old")
    async with await connect(kubeconfig(server.url, plugin(f"print(open({str(answer)!r}).read())"))) as api:
        issue("new")
        server.answers = [web.Response(status=401), {}]
        await api.get("/apis")
    assert [request.headers["Authorization"] for request in server.requests] == ["Bearer old", "Bearer new"]


@pytest.mark.parametrize(("host", "proxied"), [("cluster.test", True), ("10.96.0.1", False), ("127.0.0.1", False)])
async def test_the_environments_proxy_is_used_as_kubectl_would(kubeconfig, monkeypatch, host, proxied):
    monkeypatch.setenv("https_proxy", "http://proxy.test:3128")
    monkeypatch.setenv("no_proxy", "10.0.0.0/8")
    loaded = await credentials.load_credentials(kubeconfig(f"https://{host}:6443"), None)  # connects to nothing
    assert loaded.access.proxy == ("http://proxy.test:3128" if proxied else None)
