"""Programs that need only Python, for a probe to look at. Usage: plain.py SCENARIO FOLDER [SECRET]"""

import asyncio
import os
import select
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


def churn():
    while True:
        subprocess.run(["sleep", "0.5"], check=True)


(FOLDER / f"ready-{os.environ.get('RANK', 0)}").touch()
globals()[sys.argv[1]]()
