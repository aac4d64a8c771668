"""Start, wait for and stop the processes that tests own."""

import fcntl
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

# Below the ports that the kernel hands to outgoing connections, which could take one before our server binds it.
_PORTS = range(20000, 32000)
_port_locks = []


def free_port():
    """A loopback port that no other test process on this machine will be given while this one lives."""
    folder = Path(tempfile.gettempdir(), f"jobwarden-test-ports-{os.getuid()}")
    folder.mkdir(exist_ok=True)
    for port in _PORTS:
        lock = (folder / str(port)).open("w")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            lock.close()
        else:
            _port_locks.append(lock)
            return port
    raise RuntimeError("no free port")


def wait_for(condition, what="", timeout=90, interval=0.1, explain=str):
    """The first true value of `condition()`. An OSError counts as "not yet": the server may still be starting."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            if value := condition():
                return value
        except OSError as error:
            value = error
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what or condition} (last: {value!r})\n{explain()}")
        time.sleep(interval)


class Process:
    """A child whose output goes to a file."""

    def __init__(self, command, log, **options):
        self.log = Path(log)
        with self.log.open("ab") as output:
            self.popen = subprocess.Popen(
                [str(word) for word in command], stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options
            )
        self.pid = self.popen.pid

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def output(self):
        return self.log.read_text(errors="replace")

    def wait_for(self, condition, what="", timeout=90, interval=0.1):
        """Like `wait_for`, but it fails at once if the process dies, and shows its output."""

        def while_alive():
            assert self.popen.poll() is None, f"exited {self.popen.returncode}:\n{self.output()[-4000:]}"
            return condition()

        return wait_for(while_alive, what, timeout, interval, lambda: self.output()[-4000:])

    def terminate(self):
        """Send SIGTERM, and return the exit status."""
        self.popen.terminate()
        return self.popen.wait(60)

    def kill(self):
        self.popen.kill()
        self.popen.wait()
