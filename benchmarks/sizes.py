"""How large each benchmark is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fleet:
    jobs: int
    pods_per_job: int
    most_mib: float
    changes_per_second: float = 20
    steady_seconds: float = 30
    crashes: int = 30
    first_share: float | None = None  # of a restart, by which a failing job is to be reported again


@dataclass(frozen=True)
class Size:
    fleets: tuple[Fleet, ...]
    event_jobs: int  # of `PODS_PER_JOB` pods
    log_megabytes: float
    most_jobs: int  # growth is measured from a tenth of these two
    most_pods_in_a_job: int
    growth_seconds: float
    passing_jobs: int
    event_runs: int = 1
    largest_job: int = 4000
    traceback_megabytes: float = 20
    followed_logs: int = 1000
    follow_seconds: float = 30
    streams: int = 300
    rest_seconds: float = 35  # by then the connections of plain reads have closed


PODS_PER_JOB = 25

QUICK = Size(
    fleets=(Fleet(1000, 10, most_mib=175),),
    event_jobs=200,
    log_megabytes=64,
    most_jobs=500,
    most_pods_in_a_job=1000,
    growth_seconds=15,
    passing_jobs=2000,
)
FULL = Size(
    fleets=(*QUICK.fleets, Fleet(2000, PODS_PER_JOB, most_mib=400, crashes=100, first_share=1 / 5)),
    event_jobs=200,
    log_megabytes=64,
    most_jobs=1000,
    most_pods_in_a_job=4000,
    growth_seconds=15,
    passing_jobs=6000,
    event_runs=3,
    largest_job=16_000,
)
