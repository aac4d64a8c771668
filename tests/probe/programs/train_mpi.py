"""A small mpi4py job in which, after a few steps, something happens on rank 1. Usage: train_mpi.py SCENARIO FOLDER"""

import os
import sys
import time
from pathlib import Path

from mpi4py import MPI

SCENARIO, FOLDER = sys.argv[1], Path(sys.argv[2])
WORLD = MPI.COMM_WORLD


def mpi_blocks():
    os.read(os.pipe()[0], 1)


def mpi_sleeps():
    time.sleep(3600)


def mpi_extra_receive():
    WORLD.recv(source=0)


def augment():
    time.sleep(0.5)


def main():
    for step in range(10**9):
        if step == 5:
            (FOLDER / f"ready-{WORLD.rank}").touch()
        if SCENARIO == "mpi_straggler" and WORLD.rank == 1:
            augment()
        elif step == 6 and WORLD.rank == 1 and SCENARIO in globals():
            globals()[SCENARIO]()
        WORLD.allreduce(step)
        if SCENARIO == "mpi_silent":
            time.sleep(0.02)


if __name__ == "__main__":
    main()
