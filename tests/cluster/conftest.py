import pytest
import yaml
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from monitor.cluster import connect


class Scripted:
    """A server that answers from a list: dicts as JSON, responses as they are, and functions by calling them."""

    def __init__(self):
        self.answers, self.requests = [], []

    async def handle(self, request):
        if request.path == "/api":
            return web.json_response({"versions": ["v1"]})
        await request.read()
        self.requests.append(request)
        answer = self.answers.pop(0)
        answer = await answer(request) if callable(answer) else answer
        return web.json_response(answer) if isinstance(answer, dict) else answer


@pytest.fixture
def kubeconfig(tmp_path):
    def write(server, user=None, name="config", context="here", cluster=None):
        config = {
            "current-context": context,
            "contexts": [{"name": context, "context": {"cluster": context, "user": context, "namespace": "ml"}}],
            "clusters": [{"name": context, "cluster": {"server": server, **(cluster or {})}}],
            "users": [{"name": context, "user": user or {"token": "secret"}}],
        }
        (tmp_path / name).write_text(yaml.safe_dump(config))
        return str(tmp_path / name)

    return write


@pytest.fixture
async def server():
    scripted = Scripted()
    async with RawTestServer(scripted.handle) as running:
        scripted.url = str(running.make_url(""))
        yield scripted


@pytest.fixture
async def api(server, kubeconfig):
    async with await connect(kubeconfig(server.url), requests_per_second=1000) as connected:
        yield connected
