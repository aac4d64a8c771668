"""Programs that need only Python, for a probe to look at. Usage: plain.py SCENARIO FOLDER [SECRET]"""

import asyncio
import ctypes
import multiprocessing
import os
import select
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

FOLDER = Path(sys.argv[2])


def read_shard():
    password = sys.argv[-1]
    os.read(os.pipe()[0], len(password))


def checkpoint():
    with (FOLDER / f"model-{os.getpid()}.pt").open("wb", buffering=0) as file:
        while True:
            file.write(bytes(8192))
            time.sleep(0.1)


def timed_lock():
    threading.Event().wait(3600)


def socket_pair():
    ours, _theirs = socket.socketpair()
    ours.recv(1)


def serve():
    select.select([socket.create_server(("127.0.0.1", 0))], [], [])


def event_loop():
    asyncio.run(asyncio.Event().wait())


def child_waits_for_input():
    subprocess.Popen(["cat"], stdin=subprocess.PIPE).wait()


def watchdog():
    child = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
    threading.Timer(3600, child.kill).start()
    child.wait()


def native_thread():
    libc = ctypes.CDLL(None)
    libc.pthread_create(ctypes.byref(ctypes.c_ulong()), None, libc.sleep, ctypes.c_void_p(3600))
    threading.Event().wait()


def child_signals():
    signal.signal(signal.SIGCHLD, lambda *_: sys.exit())
    with subprocess.Popen(["sleep", "3600"]):
        threading.Event().wait()


def user_signals():
    signal.signal(signal.SIGUSR1, lambda *_: sys.exit())
    threading.Event().wait()


def evaluate():
    time.sleep(3600)


def forkserver():
    child = multiprocessing.get_context("forkserver").Process(target=evaluate)
    child.start()
    child.join()


def churn():
    while True:
        subprocess.run(["sleep", "0.5"], check=True)


if __name__ == "__main__":
    (FOLDER / f"ready-{os.environ.get('RANK', 0)}").touch()
    globals()[sys.argv[1]]()
