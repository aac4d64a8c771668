"""What the dashboards have in common: the data source, the variables and the links between them."""

from collections.abc import Sequence

from grafana_foundation_sdk.builders import dashboard
from grafana_foundation_sdk.cog.builder import Builder
from grafana_foundation_sdk.models import dashboard as model
from grafana_foundation_sdk.models.common import DataSourceRef

DATASOURCE = DataSourceRef(type_val="prometheus", uid="${datasource}")
# Links and bookmarks depend on these, so they never change.
FLEET_UID, JOB_UID, DAEMON_UID = "jobwarden-fleet", "jobwarden-job", "jobwarden-daemon"

_TAG = "jobwarden"


def variable(name: str, label: str, series: str, multi: bool = False) -> dashboard.QueryVariable:
    """A choice among the values of the label `name`."""
    choice = (
        dashboard.QueryVariable(name)
        .label(label)
        .datasource(DATASOURCE)
        .query(f"label_values({series}, {name})")
        .refresh(model.VariableRefresh.ON_TIME_RANGE_CHANGED)
        .sort(model.VariableSort.ALPHABETICAL_ASC)
    )
    if not multi:
        return choice
    everything = model.VariableOption(selected=True, text="All", value="$__all")
    return choice.multi(True).include_all(True).all_value(".+").current(everything)


def root_causes(chosen: str, labels: str) -> str:
    """With these labels, and `confidence` on errors, since a warning is neither confirmed nor suspected."""
    series = f'jobwarden_job_finding{{{chosen}, is_root_cause="true"'
    errors = f'max by ({labels}, confidence) ({series}, severity="error"}})'
    return f'({errors} or max by ({labels}) ({series}, severity!="error"}}))'


def assemble(
    uid: str,
    title: str,
    description: str,
    variables: Sequence[dashboard.QueryVariable],
    panels: Sequence[Builder[model.Panel] | str],
) -> model.Dashboard:
    """A string among the panels is the title of a row that holds those after it."""
    others = dashboard.DashboardLink("jobwarden").type(model.DashboardLinkType.DASHBOARDS).tags([_TAG]).keep_time(True)
    # The SDK's default hides the links in a menu, and it has no way to unset that.
    others.build().placement = None  # type: ignore[assignment]
    board = (
        dashboard.Dashboard(f"jobwarden / {title}")
        .uid(uid)
        .description(description)
        .tags([_TAG])
        .readonly()
        .time("now-6h", "now")
        .refresh("1m")
        .tooltip(model.DashboardCursorSync.CROSSHAIR)
        .link(others)
        .variables([dashboard.DatasourceVariable("datasource").label("Data source").type("prometheus"), *variables])
    )
    for number, panel in enumerate(panels, 1):
        if isinstance(panel, str):
            board.with_row(dashboard.Row(panel).id(number))
            continue
        built = panel.build()
        built.id_val, built.datasource = number, DATASOURCE
        board.with_panel(panel)
    return board.build()
