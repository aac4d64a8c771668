"""The real probe, on processes of the test's own."""

import codecs
import json
import socketserver
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import pytest
from msgspec.structs import replace

from monitor.cli.main import main
from monitor.model.probe import On, Ras, RasRank
from monitor.probe import ras
from monitor.probe.calls import sole_call
from monitor.probe.format import decode_probe, encode_probe
from tests.probe.record import plain_ranks, probe
from tests.support.builders import T0
from tests.support.probes import PROBED, RECORDINGS, judged

SECRET = "hunter2-hunter2"
WAITS = {
    "read_shard": (On.PROCESSES, False, "stuck"),
    "socket_pair": (On.PROCESSES, False, "stuck"),
    "child_waits_for_input": (On.PROCESSES, False, "stuck"),
    "watchdog": (On.PROCESSES, False, "unsettled"),
    "event_loop": (On.PROCESSES, False, "unsettled"),
    "native_thread": (On.THREAD, False, "unsettled"),
    "child_signals": (On.THREAD, False, "unsettled"),
    "user_signals": (On.THREAD, False, "unsettled"),
    "forkserver": (On.PROCESSES, False, "unsettled"),
    "timed_lock": (On.THREAD, True, "unsettled"),
    "serve": (On.OUTSIDE, False, "unsettled"),
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    scenarios = [*WAITS, "churn"]
    with plain_ranks(tmp_path_factory.mktemp("ranks"), *scenarios, secret=SECRET) as pids:
        return dict(zip(scenarios, [each.communicate()[0] for each in [probe(pid, 3) for pid in pids]], strict=True))


@pytest.mark.parametrize("scenario", WAITS)
def test_what_a_process_waits_in_and_whether_it_can_go_on(printed, scenario):
    seen = decode_probe(printed[scenario].encode())
    process = seen.processes[0]
    (wait,) = process.threads[0].waits
    assert (process.rank, process.unread) == (list(WAITS).index(scenario), ())
    assert scenario in [frame.function for frame in process.threads[0].stacks[0].frames]
    alone = replace(
        seen,
        started_at=T0 + PROBED,
        processes=(replace(process, rank=0, world_size=1), *(replace(each, rank=0) for each in seen.processes[1:])),
    )
    assert (wait.on, wait.timer, judged([alone], window=3).inspection.outcome) == WAITS[scenario]


def test_a_wait_is_followed_through_the_forkserver(printed):
    seen = replace(decode_probe(printed["forkserver"].encode()), started_at=T0 + PROBED)
    assert judged([seen], window=3).culprit.location.function == "evaluate"


def test_it_prints_no_argument_variable_or_local(printed):
    assert not [scenario for scenario, output in printed.items() if SECRET in output]


def test_processes_may_come_and_go(printed):
    first, *children = decode_probe(printed["churn"].encode()).processes
    assert first.throughout and children and not any(each.throughout for each in children)


def test_it_starts_without_the_rest_of_jobwarden():
    code = "import sys, monitor.cli.main, monitor.cli.probe, monitor.probe.sampler; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"aiohttp", "kubernetes", "yaml", "re2", "monitor.diagnosis"} & set(loaded)


@pytest.mark.parametrize("words", [["--pid", "0"], ["--pid", "0", "--for", "25"], ["--pid", "0", "--for", "2h"]])
def test_bad_arguments_get_one_line(words, capsys):
    assert (main(["probe", *words]), len(capsys.readouterr().err.splitlines())) == (2, 1)


@pytest.mark.parametrize(
    ("source", "call"),
    [
        ("total = comm.allreduce(\n    len(batch))", "allreduce"),
        ("comm.allreduce(solve(x))", ""),
        ("comm.allreduce(a @ b)", ""),
        ("while not done: comm.Barrier()", ""),
        ("    with self.lock:\n        pass", "with"),
        ("if loss.item() > 3:", "item"),
        ("))(", ""),
    ],
)
def test_the_call_on_a_line(source, call):
    assert sole_call(source.split("\n")) == call


SAVED = (RECORDINGS / "stopped/1.jsonl").read_bytes()


@pytest.mark.parametrize(
    "data",
    [
        SAVED.replace(b"\n", b"\r\n"),
        codecs.BOM_UTF8 + SAVED.rstrip(),
        SAVED.decode().encode("utf-16"),
        b"".join(b"2026-01-05T10:00:00.000000000Z " + line for line in SAVED.splitlines(keepends=True)),
        b"a warning of the runtime's\n" + SAVED.replace(b"\n", b'\n{"type":"of a later release"}\n', 1),
    ],
)
def test_a_probe_as_people_save_it(data):
    assert encode_probe(decode_probe(data)) == SAVED


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b"", "not finished"),
        (SAVED[:-20], "cut short"),
        (b"".join(SAVED.splitlines(keepends=True)[::2]), "cut short"),
        (SAVED.replace(b'"version":1', b'"version":2'), "version 2, is newer"),
        (SAVED.replace(b'"states":"T"', b'"states":7'), "line 2"),
        (b"{" * 10**5 + b"\n" + SAVED, "line 1"),
        (SAVED.replace(b'"stopped"', b'"' + b"x" * 300 + b'"'), "line 2"),
        (SAVED.replace(SAVED.splitlines(keepends=True)[1], SAVED.splitlines(keepends=True)[1] * 1001), "more than"),
    ],
    ids=range(8),
)
def test_a_damaged_probe_shows_nothing(data, error):
    seen = decode_probe(data)
    assert error in seen.error and not seen.processes


# RAS's answers are written from NCCL's source (src/ras/client_support.cc), not recorded.
def as_json(*counts):
    ranks = [
        {"rank": rank, "host": f"10.0.0.{rank}", "pid": 70, "collective_counts": {"Broadcast": 2, "AllReduce": count}}
        for rank, count in enumerate(counts)
        if count
    ]
    missing = [{"rank": rank, "host": f"10.0.0.{rank}", "pid": 70} for rank, count in enumerate(counts) if not count]
    return json.dumps({"communicators": [{"hash": "0x1", "ranks": ranks, "missing_ranks": missing}]})


def as_text(ahead, behind):
    return (
        "Warnings\n========\n\n#0-0 (27a079b828ff1a75) MISMATCH\n"
        "  Communicator ranks have different AllReduce operation counts\n"
        f"  7 ranks have launched up to operation {ahead}\n"
        f"  Rank 1 has launched up to operation {behind} -- GPU 1 managed by process 70 on node 10.0.0.1\n"
    )


@contextmanager
def ras_stand_in(*answers):
    left = list(answers)

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            for line in self.rfile:
                if line == b"STATUS\n":
                    return self.wfile.write(left.pop(0).encode())
                refused = b"FORMAT" in line and not left[0].startswith("{")
                reply = "SERVER PROTOCOL 2" if b"PROTOCOL" in line else "ERROR: Unknown command" if refused else "OK"
                self.wfile.write(f"{reply}\n".encode())
            return None

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.server_address
        server.shutdown()


RANK_1 = (RasRank(1, "10.0.0.1", 70),)


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        (as_json(9, 9, 9), as_json(9, 9, 9), Ras(False)),
        (as_json(9, 8, 9), as_json(12, 11, 12), Ras(True)),
        (as_json(9, 5, 9), as_json(9, 7, 9), Ras(None)),
        (as_json(9, 8, 9), as_json(9, 8, 9), Ras(False, RANK_1)),
        (as_json(9, 0, 9), as_json(9, 0, 9), Ras(False, (), RANK_1)),
        (as_text(9, 8), as_text(9, 8), Ras(False, RANK_1)),
        (as_text(9, 8), as_text(12, 11), Ras(True)),
        ("Warnings\n========\n", "Warnings\n========\n", Ras(None)),
    ],
    ids=range(8),
)
def test_what_ras_says(first, last, expected):
    with ras_stand_in(first, last) as address:
        assert ras.compare(ras.ask(address), ras.ask(address)) == expected


def test_the_probe_asks_ras_where_the_rank_says_and_only_on_loopback(tmp_path):
    with ExitStack() as stack:
        _, port = stack.enter_context(ras_stand_in(as_text(9, 8), as_text(9, 8)))
        (pid,) = stack.enter_context(plain_ranks(tmp_path, "read_shard", NCCL_RAS_ADDR=f"localhost:{port}"))
        assert decode_probe(probe(pid, 1).communicate()[0].encode()).ras == Ras(False, RANK_1)
    assert ras.on_loopback("ras.example.com:28028") is None
