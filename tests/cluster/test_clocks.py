import pytest
from aiohttp import web

from monitor.cluster import Lane, LogRequest, clock_offset, clocks
from monitor.model.time import format_time

NOW = 1_800_000_000


async def measure(api):
    return await clock_offset(api, "gpu-1", LogRequest("ml", "pod", "main"), lambda: NOW, Lane.TAIL)


def kubelet(server, offset, age):
    async def answer(request):
        if not request.path.endswith("/log"):
            return {}
        recent = age <= int(request.query.get("sinceSeconds", age))
        return web.Response(text=f"{format_time(NOW + offset - age)} step 5\n" if recent else "")

    server.answers = [web.Response(status=403), *[answer] * 30]


def pods(scheduled, started):
    condition = {"type": "PodScheduled", "lastTransitionTime": format_time(scheduled)}
    return {"items": [{"status": {"startTime": format_time(started), "conditions": [condition]}}]}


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


@pytest.mark.parametrize(("taken_after", "offset"), [(-900, -900), (-2, None), (1, None), (300, None)])
async def test_with_an_empty_log_only_a_pod_taken_before_it_was_given_tells(api, server, taken_after, offset):
    server.answers = [web.Response(status=403), web.Response(text=""), pods(NOW - 60, NOW - 60 + taken_after)]
    assert await measure(api) == offset


@pytest.mark.parametrize(("called_new", "offset"), [(True, -1200), (False, None)])
async def test_a_line_that_appears_meanwhile_gives_it_only_if_the_kubelet_calls_it_new(api, server, called_new, offset):
    first, second = (f"{format_time(NOW - age)} step\n" for age in (1201, 1200))
    texts = (first, second, second if called_new else "")
    server.answers = [web.Response(status=403), *(web.Response(text=text) for text in texts), pods(NOW, NOW)]
    assert await measure(api) == offset


async def test_a_kubelet_that_ignores_since_seconds_tells_nothing(api, server, monkeypatch):
    async def answer(request):
        return web.Response(text=f"{format_time(NOW - 900)} step 5\n") if request.path.endswith("/log") else {}

    monkeypatch.setattr(clocks, "_PRECISION_SECONDS", 0)
    server.answers = [web.Response(status=403), *[answer] * 30]
    assert await measure(api) is None


async def test_a_clock_that_seems_days_ahead_is_not_believed(api, server):
    kubelet(server, 10**6, 10**6 + 60)
    assert await measure(api) is None
