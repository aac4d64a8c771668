"""The counters of GPU time: waste by namespace and cause, and all time by team and state."""

from collections.abc import Iterable, Iterator, Mapping

from monitor.export import families
from monitor.export.families import TeamTime
from monitor.model.codes import CODES
from monitor.model.incident import Goodput, GpuState
from monitor.model.report import JobReport

# Long enough for Prometheus to scrape what a namespace's last job was charged.
KEPT_AFTER_LAST_JOB = 600
_MOST_TEAMS = 1000  # on the page, where a team outlives its jobs; tenants name them


class GpuAccounts:
    def __init__(self, now: float) -> None:
        self._counting = False  # a standby meters its jobs too, and throws the results away
        self._since = now
        self._waste: dict[str, dict[str, float]] = {}
        self._waste_texts: dict[str, str] = {}
        self._teams: dict[tuple[str, str], TeamTime] = {}
        self._page_teams: dict[str, TeamTime] = {}
        self._empty_since: dict[tuple[str, str], float] = {}

    def open(self, job: JobReport) -> TeamTime:
        """Start every series at 0, since `increase()` misses what a series is born with."""
        key = job.namespace, job.team
        self._empty_since.pop(key, None)
        if key not in self._teams:
            self._teams[key] = TeamTime(*key, dict.fromkeys(GpuState, 0.0))
            self._waste.setdefault(job.namespace, dict.fromkeys(CODES, 0.0))
        return self._teams[key]

    def lead(self, leading: bool, now: float) -> None:
        self._counting = leading
        self._since = self._since if self._page_teams else now

    def count(self, job: JobReport, state: GpuState, gpu_seconds: float) -> None:
        for account in self._accounts_of(job):
            account.seconds[state] += gpu_seconds

    def could_save(self, job: JobReport, gpu_seconds: float) -> None:
        for account in self._accounts_of(job):
            account.avoidable += gpu_seconds

    def charge(self, job: JobReport, gpu_seconds: float) -> None:
        if self._counting and gpu_seconds:
            seconds, code = self._waste[job.namespace], job.root_cause or "unknown-failure"
            seconds[code] = seconds.get(code, 0) + gpu_seconds
            self._waste_texts.pop(job.namespace, None)

    def expire(self, jobs: Iterable[JobReport], now: float) -> None:
        unused = self._teams.keys() - {(job.namespace, job.team) for job in jobs}
        self._empty_since = {key: self._empty_since.get(key, now) for key in unused}
        for key, since in self._empty_since.items():
            if now - since >= KEPT_AFTER_LAST_JOB:
                del self._teams[key]
        for namespace in self._waste.keys() - {namespace for namespace, _ in self._teams}:
            del self._waste[namespace]
            self._waste_texts.pop(namespace, None)

    def goodput(self) -> Goodput:
        teams = self._page_teams
        by_team = {team: dict(account.seconds) for team, account in teams.items()}
        return Goodput(self._since, by_team, {team: account.avoidable for team, account in teams.items()})

    def text(self, unsettled: Mapping[tuple[str, str], float]) -> Iterator[str]:
        for namespace in self._waste.keys() - self._waste_texts.keys():
            self._waste_texts[namespace] = families.WASTE.text((namespace, self._waste[namespace]))
        yield families.WASTE.header()
        yield from (self._waste_texts[namespace] for namespace in self._waste)
        for key, account in self._teams.items():
            account.unsettled = unsettled.get(key, 0)
        for family in families.GOODPUT:
            yield family.header()
            yield from map(family.text, self._teams.values())

    def _accounts_of(self, job: JobReport) -> tuple[TeamTime, ...]:
        if not self._counting:
            return ()
        team = job.team if job.team in self._page_teams or len(self._page_teams) < _MOST_TEAMS else ""
        if team not in self._page_teams:
            self._page_teams[team] = TeamTime("", team, dict.fromkeys(GpuState, 0.0))
        return self.open(job), self._page_teams[team]
