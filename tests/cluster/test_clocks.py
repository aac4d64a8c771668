import pytest
from aiohttp import web

from monitor.cluster import Lane, LogRequest, clock_offset, clocks
from monitor.model.time import format_time

NOW = 1_800_000_000


async def measure(api):
    return await clock_offset(api, "gpu-1", LogRequest("ml", "pod", "main"), lambda: NOW, Lane.TAIL)


def kubelet(server, offset, age):
    async def answer(request):
        recent = age <= int(request.query.get("sinceSeconds", age))
        return web.Response(text=f"{format_time(NOW + offset - age)} step 5\n" if recent else "")

    server.answers = [web.Response(status=403), *[answer] * 30]


async def test_a_nodes_lease_gives_its_offset_however_old_the_renewal(api, server):
    server.answers = [
        {
            "metadata": {"managedFields": [{"time": format_time(NOW - 500)}]},
            "spec": {"renewTime": format_time(NOW - 800)},
        }
    ]
    assert await measure(api) == -300


@pytest.mark.parametrize(
    ("offset", "age"), [(-900, 5), (-900, 700), (-60, 30), (600, 0), (600, 200), (600, 900), (0, 3), (0, 5000)]
)
async def test_without_the_lease_the_kubelets_own_count_gives_it(api, server, offset, age):
    kubelet(server, offset, age)
    assert await measure(api) == pytest.approx(offset, abs=2)


async def test_a_sound_clock_costs_three_log_requests(api, server):
    kubelet(server, 0, 5000)
    await measure(api)
    assert sum(request.path.endswith("/log") for request in server.requests) == 3


async def test_an_empty_log_tells_nothing(api, server):
    server.answers = [web.Response(status=404), web.Response(text="")]
    assert await measure(api) is None


async def test_a_kubelet_that_ignores_since_seconds_tells_nothing(api, server, monkeypatch):
    async def answer(_):
        return web.Response(text=f"{format_time(NOW - 900)} step 5\n")

    monkeypatch.setattr(clocks, "_PRECISION_SECONDS", 0)
    server.answers = [web.Response(status=403), *[answer] * 30]
    assert await measure(api) is None


async def test_a_clock_that_seems_days_ahead_is_not_believed(api, server):
    kubelet(server, 10**6, 10**6 + 60)
    assert await measure(api) is None
