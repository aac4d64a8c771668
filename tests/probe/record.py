"""Record probes of real ranks on loopback: python -m tests.probe.record PYTHON SCENARIO...

PYTHON has torch or, for the scenarios that begin with `mpi_`, mpi4py and an `mpirun` beside it.
"""

import fcntl
import os
import re
import shutil
import signal
import socketserver
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.support.processes import free_port, wait_for

HERE = Path(__file__).parent
RECORDINGS = HERE.parent / "recordings-probes"
WINDOW = 12


class SlowServer(socketserver.BaseRequestHandler):
    """Answers a request at 4 kB a second, and silence with silence."""

    def handle(self):
        with suppress(OSError):
            self.request.recv(1000)
            self.request.sendall(b"HTTP/1.0 200 OK\r\n\r\n")
            while True:
                self.request.sendall(bytes(2000))
                time.sleep(0.5)


@contextmanager
def started(command, **options):
    """In a session of its own, all of which ends with the context."""
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            for pid in descendants(process.pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(each for path in lists for child in path.read_text().split() for each in descendants(int(child)))]


@contextmanager
def ranks(python, scenario, folder):
    """The first process of each pod, once the trouble has begun. `+torchrun` puts all ranks in one."""
    program = shutil.copy(HERE / f"programs/train{'_mpi' * scenario.startswith('mpi_')}.py", folder / "train.py")
    arguments = [program, scenario, folder]
    with ExitStack() as stack:
        server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), SlowServer)
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.shutdown)
        fcntl.flock(stack.enter_context((folder / "stranger.lock").open("w")), fcntl.LOCK_EX)
        (folder / "status").write_text("pending")
        port = str(free_port())
        env = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "SERVER_PORT": str(server.server_address[1])}
        if scenario.startswith("mpi_"):
            flags = ["--allow-run-as-root", "--oversubscribe", "--mca", "pml", "ob1", "--mca", "btl", "self,sm"]
            commands = [([Path(python).with_name("mpirun"), *flags, "-n", "3", python, *arguments], env)]
        elif scenario.endswith("+torchrun"):
            flags = ["--nproc-per-node=3", "--master-addr=127.0.0.1", f"--master-port={port}"]
            commands = [([Path(python).with_name("torchrun"), *flags, *arguments], env)]
        else:
            env |= {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port, "WORLD_SIZE": "3"}
            commands = [([python, *arguments], env | {"RANK": str(rank)}) for rank in range(3)]
        pods = [stack.enter_context(started(command, env=env)) for command, env in commands]
        while len(list(folder.glob("ready-*"))) < 3:
            assert all(pod.poll() is None for pod in pods), "a rank has exited"
            time.sleep(0.1)
        time.sleep(2)
        yield [pod.pid for pod in pods]


@contextmanager
def plain_ranks(folder, *scenarios, secret="none", **variables):
    """Processes that need no torch, one for each scenario."""
    with ExitStack() as stack:
        pids = []
        for rank, scenario in enumerate(scenarios):
            env = os.environ | {"RANK": str(rank), "WORLD_SIZE": str(len(scenarios)), "TOKEN": secret} | variables
            command = [sys.executable, HERE / "programs/plain.py", scenario, folder, secret]
            pids.append(stack.enter_context(started(command, env=env)).pid)
        wait_for(lambda: len(list(folder.glob("ready-*"))) == len(scenarios), "the ranks")
        for pid in pids:
            wait_for(lambda pid=pid: _is_asleep(pid), "a rank to reach its wait")
        yield pids


def _is_asleep(pid):
    """It and its children have reached a wait of their own, and none waits for the disk or for a CPU."""
    with suppress(OSError):
        tasks = [task for each in descendants(pid) for task in Path(f"/proc/{each}/task").iterdir()]
        waits = [(task / "wchan").read_text() for task in tasks]
        time.sleep(0.1)
        asleep = all("State:\tS" in (task / "status").read_text() for task in tasks)
        return asleep and waits == [(task / "wchan").read_text() for task in tasks]
    return False


def probe(pid, seconds):
    command = [sys.executable, "-m", "monitor", "probe", "--pid", str(pid), "--for", f"{seconds}s"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def record(python, scenario):
    with tempfile.TemporaryDirectory() as folder, ranks(python, scenario, Path(folder)) as pids:
        outputs = [each.communicate()[0] for each in [probe(pid, WINDOW) for pid in pids]]
    shutil.rmtree(RECORDINGS / scenario, ignore_errors=True)
    (RECORDINGS / scenario).mkdir(parents=True)
    for pod, output in enumerate(outputs):
        as_in_an_image = re.sub(r'"/[^"]*/(lib/python3|bin/)', r'"/usr/local/\1', output.replace(folder, "/workspace"))
        (RECORDINGS / scenario / f"{pod}.jsonl").write_text(as_in_an_image)


if __name__ == "__main__":
    for name in sys.argv[2:]:
        record(sys.argv[1], name)
