"""A capture's logs, which are named by pod, to digests of the runs that wrote them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from monitor.logs import Catalogue, Scanner
from monitor.model.capture import CapturedLog
from monitor.model.digest import Digest, RunKey
from monitor.model.job import Job
from monitor.model.objects import ContainerStatus, Pod


class CapturedLogs:
    def __init__(self, logs: Iterable[CapturedLog], catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._logs: dict[tuple[str, str, str], dict[bool, CapturedLog]] = defaultdict(dict)
        for log in logs:
            self._logs[log.namespace, log.pod, log.container][log.previous] = log

    def digests(self, job: Job, progress_pattern: str, read_at: float) -> list[Digest]:
        return [
            digest
            for pod in job.pods
            for status in pod.statuses
            for digest in self._of_container(pod, status, progress_pattern, read_at)
        ]

    def _of_container(self, pod: Pod, status: ContainerStatus, pattern: str, read_at: float) -> Iterator[Digest]:
        logs = self._logs.get((pod.namespace, pod.name, status.name), {})
        key = RunKey(pod.uid, status.name, status.run)
        current = self._scan(logs[False], key, pattern, read_at) if False in logs else None
        previous = self._scan(logs[True], key, pattern, read_at) if True in logs else None
        in_backoff = status.running_since is None and status.exit is None
        if previous and in_backoff and not (current and current.size):
            current, previous = previous, None  # during back-off, both names mean the run that has just died
        if current:
            yield current
        elif status.running_since is not None:
            yield Digest(key, pod.name, error="it was not captured")
        if previous and status.run and not (current and _is_same_run(current, previous)):
            yield replace(previous, key=replace(key, run=status.run - 1))

    def _scan(self, log: CapturedLog, key: RunKey, pattern: str, read_at: float) -> Digest:
        if log.error:
            return Digest(key, log.pod, error=log.error)
        scanner = Scanner(key, log.pod, self._catalogue, pattern, log.from_start)
        try:
            for chunk in log.chunks():
                scanner.feed(chunk)
        except OSError as error:
            return Digest(key, log.pod, error=error.strerror or str(error))
        scanner.end()
        return scanner.digest(read_at)


def _is_same_run(current: Digest, previous: Digest) -> bool:
    return current.first_output_at is not None and current.first_output_at == previous.first_output_at
