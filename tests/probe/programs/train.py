"""A small Gloo job in which, after a few steps, something happens on rank 1. Usage: train.py SCENARIO FOLDER"""

import fcntl
import multiprocessing
import os
import queue
import signal
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
import torch.distributed as dist

SCENARIO, FOLDER = sys.argv[1], Path(sys.argv[2])
TROUBLE_AT = 5


def read_shard():
    os.read(os.pipe()[0], 1)


def load_slowly():
    time.sleep(600)


class Shards(torch.utils.data.Dataset):
    def __init__(self, trouble):
        self.trouble = trouble

    def __len__(self):
        return 10**6

    def __getitem__(self, index):
        if self.trouble and index == TROUBLE_AT + 1:
            self.trouble()
        return torch.ones(8)


def extra_collective():
    dist.broadcast(torch.zeros(1), src=0)


def stopped():
    os.kill(os.getpid(), signal.SIGSTOP)


def poll_for_file():
    while not (FOLDER / "never").exists():
        pass


def poll_with_sleep():
    while (FOLDER / "status").read_text() != "ready":
        time.sleep(0.05)


def checkpoint():
    with (FOLDER / "model.pt").open("wb", buffering=0) as file:
        while True:
            file.write(bytes(65536))
            time.sleep(0.25)


def evaluate():
    for _ in range(10**6):
        time.sleep(1)


def long_sleep():
    time.sleep(3600)


def slow_download():
    with urllib.request.urlopen(f"http://127.0.0.1:{os.environ['SERVER_PORT']}/slow") as response:
        response.read()


def slow_server():
    with socket.create_connection(("127.0.0.1", int(os.environ["SERVER_PORT"]))) as link:
        link.recv(1)


def compile_in_child():
    (FOLDER / "kernel.c").write_text("".join(f"int f{n}(int x){{return x*x%{n + 2};}}\n" for n in range(60000)))
    subprocess.run(["gcc", "-O2", "-c", "kernel.c"], cwd=FOLDER, check=True)


def child_sleeps():
    subprocess.run(["sh", "-c", "sleep 600; echo done"], capture_output=True, check=True)


def full_pipe():
    subprocess.Popen(["head", "-c", "1000000", "/dev/zero"], stdout=subprocess.PIPE).wait()


def lock_twice():
    lock = threading.Lock()
    with lock:
        lock.acquire()


def empty_queue():
    queue.Queue().get()


def fifo_never_opened():
    os.mkfifo(FOLDER / "fifo")
    (FOLDER / "fifo").read_bytes()


def lock_of_a_peer():
    fcntl.flock(os.open(FOLDER / "peer.lock", os.O_RDWR), fcntl.LOCK_EX)


def lock_of_a_stranger():
    fcntl.flock(os.open(FOLDER / "stranger.lock", os.O_RDWR), fcntl.LOCK_EX)


def thread_sleeps():
    ThreadPoolExecutor().submit(load_slowly).result()


def timer_thread():
    done = threading.Event()
    threading.Timer(600, done.set).start()
    done.wait()


def alarm():
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.alarm(600)
    signal.pause()


def pool_sleeps():
    multiprocessing.get_context("fork").Pool(2).apply(load_slowly)


def phases():
    for number in range(1000):
        exec(compile("\n" * number + "time.sleep(2)", __file__, "exec"))


def heartbeat():
    while True:
        print("alive", flush=True)
        time.sleep(1)


def late_collective():
    """Both threads of rank 1 are needed, and one of them only sleeps."""
    threading.Thread(target=load_slowly).start()
    extra_collective()


def augment():
    time.sleep(0.5)


def main():
    torch.set_num_threads(1)
    dist.init_process_group("gloo")
    rank = dist.get_rank()
    scenario, _, option = SCENARIO.partition("+")
    if option == "heartbeat":
        threading.Thread(target=heartbeat, daemon=True).start()
    if scenario == "lock_of_a_peer" and rank == 2:
        fcntl.flock(os.open(FOLDER / "peer.lock", os.O_RDWR | os.O_CREAT), fcntl.LOCK_EX)
    in_loader = {"loader_blocks": read_shard, "loader_sleeps": load_slowly}.get(scenario)
    loader = torch.utils.data.DataLoader(Shards(rank == 1 and in_loader), num_workers=2 if in_loader else 0)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 8))
    for step, batch in enumerate(loader):
        if step == TROUBLE_AT:
            (FOLDER / f"ready-{rank}").touch()
        if (scenario == "straggler" and rank == 1) or (scenario == "slow_in_turn" and step % 3 == rank):
            augment()
        elif step == TROUBLE_AT + 1 and rank == 1 and scenario in globals():
            globals()[scenario]()
        model(batch).sum().backward()
        time.sleep(0.2 if scenario == "silent" else 0.01)


if __name__ == "__main__":
    main()
