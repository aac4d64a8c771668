"""What is failing now, what it costs, and where GPU time went."""

from grafana_foundation_sdk.builders.dashboard import DashboardLink
from grafana_foundation_sdk.cog.builder import Builder
from grafana_foundation_sdk.models.dashboard import Dashboard, Panel

from dashboards.frame import FLEET_UID, JOB_UID, assemble, root_causes, variable
from dashboards.panels import VERDICT_COLOURS, lines, number, ranking, stacked, table
from monitor.model.incident import GpuState

_JOB = "namespace, kind, job_name"
_CHOSEN = 'namespace=~"$namespace"'
_WASTE = f"jobwarden_wasted_gpu_seconds_total{{{_CHOSEN}}}"
_HELD = "jobwarden_gpu_seconds_total"
_ROOT_CAUSE = f'jobwarden_job_finding{{{_CHOSEN}, is_root_cause="true"}}'
_JOB_URL = (
    f"/d/{JOB_UID}?var-namespace=${{__data.fields.Namespace}}&var-kind=${{__data.fields.Kind}}"
    "&var-job_name=${__data.fields.Job}&${datasource:queryparam}&${__url_time_range}"
)


def _of_jobs(metric: str, *labels: str, where: str = "") -> str:
    """One series for each job, also while two replicas export it."""
    return f"max by ({', '.join([_JOB, *labels])}) ({metric}{{{_CHOSEN}{where}}})"


def _with_verdict(verdict: str) -> str:
    return _of_jobs("jobwarden_job_verdict", where=f', verdict="{verdict}"')


_GPUS = _of_jobs("jobwarden_job_gpus")
_HOLDING = _of_jobs("jobwarden_job_holds_resources")
_WASTING_SINCE = _of_jobs("jobwarden_job_wasting_since_timestamp_seconds")


def fleet_dashboard() -> Dashboard:
    return assemble(
        FLEET_UID,
        "Fleet",
        "Which training jobs are failing, why, and what it costs.",
        [variable("namespace", "Namespace", "jobwarden_job_info", multi=True)],
        [*_headlines(), _jobs_in_trouble(), "Goodput", *_goodput(), *_causes(), "Trends", *_trends()],
    )


def _headlines() -> list[Builder[Panel]]:
    suspected = _of_jobs("jobwarden_job_finding", where=', is_root_cause="true", confidence="suspected"')
    # Multiplied and not filtered, so that a fleet with nothing but suspicions reads 0.
    failing = f"({_with_verdict('failing')} * ({suspected} * 0 or {_with_verdict('failing')}))"
    stopped = _of_jobs("jobwarden_job_stopped_info")
    healthy = _with_verdict("healthy")
    *narrow, breaker = [
        number("Failing", "Confirmed failures that still hold resources.", f"sum({failing} * {_HOLDING})", alarm="red"),
        number("Degraded", "Jobs with a warning.", f"sum({_with_verdict('degraded')})", alarm="orange"),
        number(
            "Healthy",
            "Jobs that train, start, queue or have finished.",
            f"sum({healthy} * ({stopped} * 0 or {healthy}))",
        ),
        number(
            "Stopped",
            "Jobs that jobwarden suspended or terminated, and that stay so.",
            f"sum({stopped} or {healthy} * 0)",
            alarm="orange",
        ),
        number("GPUs wasted now", "GPUs held by confirmed failures.", f"sum({failing} * {_GPUS})", alarm="red"),
        number(
            "GPU-hours lost",
            "GPU time held by failing jobs in the chosen period.",
            f"sum(increase({_WASTE}[$__range])) / 3600",
            "short",
        ),
        number(
            "Breaker",
            "While it is open, no action is taken anywhere.",
            "max(jobwarden_breaker_open)",
            alarm="red",
            words=("closed", "OPEN"),
        ),
    ]
    return [*(tile.span(3) for tile in narrow), breaker.span(24 - 3 * len(narrow))]


def _jobs_in_trouble() -> Builder[Panel]:
    cause = root_causes(_CHOSEN, f"{_JOB}, code, severity")
    culprit = f"topk by ({_JOB}) (1, {_of_jobs('jobwarden_job_culprit_info', 'culprit_pod', 'culprit_node')})"
    # Not every job has a culprit or a loss, and a plain join would drop those that do not.
    rows = f"({cause} * on ({_JOB}) group_left (culprit_pod, culprit_node) {culprit} or on ({_JOB}) {cause})"
    lost = f"({_GPUS} * (time() - {_WASTING_SINCE}) / 3600 or {_GPUS} * 0)"
    return table(
        "Jobs in trouble",
        "Every job with a root cause, the costliest first. A row opens the job's own dashboard.",
        {
            "namespace": "Namespace",
            "kind": "Kind",
            "job_name": "Job",
            "code": "Cause",
            "severity": "Severity",
            "confidence": "Confidence",
            "culprit_pod": "Pod",
            "culprit_node": "Node",
        },
        {
            "GPU-hours lost": f"round({rows} * on ({_JOB}) group_left () {lost}, 0.1)",
            "GPUs": f"{_GPUS} and on ({_JOB}) {cause}",
        },
        height=10,
    ).data_links([DashboardLink("Open this job").url(_JOB_URL)])


def _goodput() -> list[Builder[Panel]]:
    def hours(metric: str, by: str = "", where: str = "") -> str:
        return f"sum{by} (increase({metric}{{{_CHOSEN}{where}}}[$__range])) / 3600"

    def share(state: GpuState, by: str = "") -> str:
        where = f', state="{state}"'
        return f"({hours(_HELD, by, where)}) / ({hours(_HELD, by)} > 0)"

    def named(query: str) -> str:
        return f'label_replace({query}, "team", "no team", "team", "")'

    by_team = " by (team)"
    states = sorted(GpuState, key=lambda state: state is not GpuState.TRAINING)
    return [
        number(
            "Goodput", "The share of GPU time held that made new steps.", share(GpuState.TRAINING), "percentunit"
        ).span(8),
        number("GPU-hours held", "By all watched jobs in the chosen period.", hours(_HELD), "short").span(8),
        number(
            "GPU-hours that enforcing would have saved",
            "Held by confirmed failures after an action was due that was only observed.",
            hours("jobwarden_avoidable_gpu_seconds_total"),
            "short",
        ).span(8),
        table(
            "GPU time by team",
            "The share of each team's GPU time in each state. Redoing is steps that a restart had lost.",
            {"team": "Team"},
            {state.capitalize(): named(share(state, by_team)) for state in states},
            height=8,
        ).unit("percentunit"),
    ]


def _causes() -> list[Builder[Panel]]:
    return [
        ranking(
            "GPU-hours lost by cause",
            "The costliest root causes in the chosen period.",
            "{{code}}",
            f"sum by (code) (increase({_WASTE}[$__range])) / 3600",
        ),
        ranking(
            "GPU-hours lost by namespace",
            "Where the loss fell in the chosen period.",
            "{{namespace}}",
            f"sum by (namespace) (increase({_WASTE}[$__range])) / 3600",
        ),
        ranking(
            "Jobs hit by cause",
            "How many jobs had each root cause in the chosen period.",
            "{{code}}",
            f"count by (code) (max by ({_JOB}, code) (max_over_time({_ROOT_CAUSE}[$__range])))",
        ),
    ]


def _trends() -> list[Builder[Panel]]:
    first_step = _of_jobs("jobwarden_job_time_to_first_step_seconds")
    return [
        stacked(
            "Jobs by verdict",
            "Every job that is watched, finished ones included.",
            {"{{verdict}}": f"sum by (verdict) ({_of_jobs('jobwarden_job_verdict', 'verdict')})"},
            "none",
            VERDICT_COLOURS,
        ),
        stacked(
            "GPUs wasted by cause",
            "GPUs held by failing jobs. A peak is a stall's silence, charged when the failure is confirmed.",
            {"{{code}}": f"sum by (code) (rate({_WASTE}[$__rate_interval])) > 0"},
            "short",
        ),
        lines(
            "Time to first step",
            "From the start of an attempt to its first step, over the jobs that have made one.",
            {"median": f"quantile(0.5, {first_step})", "90th percentile": f"quantile(0.9, {first_step})"},
            "s",
        ),
        stacked(
            "Actions",
            "Restarts, suspensions and terminations in all namespaces. Observed ones were not carried out.",
            {
                "{{action}} {{outcome}}": (
                    "sum by (action, outcome) (increase(jobwarden_actions_total[$__rate_interval])) > 0"
                )
            },
            "short",
        ),
    ]
