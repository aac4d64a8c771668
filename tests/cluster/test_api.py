import asyncio
import time
from email.utils import formatdate

import pytest
from aiohttp import web

from monitor.cluster import NO_ANSWER, ApiError, Lane, list_objects, path_of, post_event
from monitor.cluster.throttle import Throttle
from monitor.model.objects import ObjectRef

JOB = ObjectRef("batch/v1", "Job", "ml", "train", "uid-1", "jobs")


def refusal(status, reason="", **headers):
    return web.json_response({"code": status, "reason": reason, "message": "no"}, status=status, headers=headers)


def page(names, more=""):
    return {
        "apiVersion": "v1",
        "kind": "PodList",
        "metadata": {"continue": more},
        "items": [{"metadata": {"name": name}} for name in names],
    }


def test_a_name_cannot_leave_its_place_in_the_path():
    assert path_of("v1", "pods", "ml", "a/b?c") == "/api/v1/namespaces/ml/pods/a%2Fb%3Fc"
    assert path_of("batch/v1", "jobs") == "/apis/batch/v1/jobs"


async def test_a_patch_is_a_merge_patch_under_our_field_manager(api, server):
    server.answers = [{}]
    await api.patch(JOB, {"spec": {"suspend": True}})
    [request] = server.requests
    assert (request.method, request.path_qs) == (
        "PATCH",
        "/apis/batch/v1/namespaces/ml/jobs/train?fieldManager=jobwarden",
    )
    assert request.content_type == "application/merge-patch+json"


async def test_a_delete_names_the_uid_and_takes_dependents(api, server):
    server.answers = [{}]
    await api.delete(JOB)
    options = await server.requests[0].json()
    assert (options["preconditions"], options["propagationPolicy"]) == ({"uid": "uid-1"}, "Background")


async def test_a_429_is_tried_again_but_not_for_ever(api, server):
    server.answers = [refusal(429, **{"Retry-After": "0"}) for _ in range(7)] + [{"kind": "Job"}]
    with pytest.raises(ApiError) as raised:
        await api.get(JOB)
    assert (raised.value.status, len(server.requests)) == (429, 6)
    assert await api.get(JOB) == {"kind": "Job"}


async def test_a_write_that_may_have_happened_is_not_repeated(api, server):
    server.answers = [refusal(500, "InternalError")]
    with pytest.raises(ApiError, match="500 InternalError: no"):
        await api.create(JOB, {})
    assert len(server.requests) == 1


@pytest.mark.parametrize("status", [200, 502])
async def test_a_proxys_page_is_an_api_error(api, server, status):
    server.answers = [web.Response(status=status, text="<html>Bad gateway</html>")]
    with pytest.raises(ApiError) as raised:
        await api.get(JOB)
    assert raised.value.status == 502


async def test_a_silent_server_is_no_answer(api, server):
    release = asyncio.Event()

    async def hang(_):
        await release.wait()
        return {}

    server.answers = [hang]
    with pytest.raises(ApiError) as raised:
        async with api.open("GET", "/apis", patience=0.05):
            pass
    release.set()
    assert (raised.value.status, raised.value.message) == (NO_ANSWER, "timed out")


async def test_a_list_goes_past_empty_pages_and_starts_over_when_it_expires(api, server):
    server.answers = [page(["stale"], "1"), refusal(410, "Expired"), page(["a"], "2"), page([], "3"), page(["b"])]
    pods = await list_objects(api, "/api/v1/pods")
    assert [(pod["kind"], pod["metadata"]["name"]) for pod in pods] == [("Pod", "a"), ("Pod", "b")]
    assert [request.query.get("continue") for request in server.requests] == [None, "1", None, "2", "3"]


async def test_an_event_with_the_same_key_is_touched_and_not_doubled(api, server):
    server.answers = [{}, refusal(409, "AlreadyExists"), {}]
    for at in (0, 1800):
        await post_event(api, JOB, "CrashLoop", "\x1b" + "é" * 2000, warning=True, at=at, key="same")
    first, _, touch = server.requests
    event = await first.json()
    assert touch.path.endswith(event["metadata"]["name"])
    assert (await touch.json())["lastTimestamp"] == "1970-01-01T00:30:00Z"
    assert event["message"].isprintable()
    assert len(event["message"].encode()) <= 1024


async def test_control_goes_first_and_the_other_lanes_take_turns():
    throttle, served = Throttle(1000), []
    throttle.hold(0.05)

    async def request(lane):
        await throttle.admit(lane)
        served.append(lane)

    await asyncio.gather(*map(request, [Lane.FOLLOW] * 3 + [Lane.TAIL, Lane.EVENT, Lane.CONTROL]))
    assert served == [Lane.CONTROL, Lane.FOLLOW, Lane.TAIL, Lane.EVENT, Lane.FOLLOW, Lane.FOLLOW]


async def test_no_more_than_half_a_seconds_worth_is_admitted_at_once(monkeypatch):
    loop, throttle = asyncio.get_running_loop(), Throttle(10)
    now = loop.time()
    monkeypatch.setattr(loop, "time", lambda: now)
    requests = [asyncio.create_task(throttle.admit(Lane.TAIL)) for _ in range(30)]

    async def admitted():
        for _ in range(5):
            await asyncio.sleep(0)
        return sum(request.done() for request in requests)

    assert await admitted() == 5
    now += 0.21
    assert await admitted() == 7
    now += 60
    assert await admitted() == 12
    for request in requests:
        request.cancel()


@pytest.mark.parametrize(("message", "holds"), [("too many requests", [0]), ("storage is (re)initializing", [])])
async def test_a_429_holds_other_requests_back_unless_it_is_about_one_kind(api, server, monkeypatch, message, holds):
    held = []
    monkeypatch.setattr(api.throttle, "hold", held.append)
    server.answers = [web.json_response({"message": message}, status=429, headers={"Retry-After": "0"}), {}]
    await api.get("/apis")
    assert held == holds


@pytest.mark.parametrize(("ahead", "followed"), [(-900, -900), (900, 900), (4, 0)])
async def test_the_clock_follows_the_servers_when_ours_is_off(api, server, monkeypatch, ahead, followed):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    date = formatdate(time.time() + ahead, usegmt=True)
    server.answers = [web.json_response({}, headers={"Date": each}) for each in (formatdate(time.time()), date, "soon")]
    for _ in range(3):
        await api.get("/apis")
    assert api.now() - time.time() == pytest.approx(followed, abs=2)


async def test_a_read_is_tried_again_after_a_5xx_with_retry_after_and_a_write_is_not(api, server):
    server.answers = [refusal(503, **{"Retry-After": "0"}), {"kind": "Job"}, refusal(504, **{"Retry-After": "0"})]
    assert await api.get(JOB) == {"kind": "Job"}
    with pytest.raises(ApiError, match="504"):
        await api.patch(JOB, {})
