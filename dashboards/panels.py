"""The few kinds of panel that the dashboards use. Widths are out of 24."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from grafana_foundation_sdk.builders import bargauge, common, dashboard, prometheus, stat, statetimeline, timeseries
from grafana_foundation_sdk.builders import table as table_builder
from grafana_foundation_sdk.cog.builder import Builder
from grafana_foundation_sdk.cog.variants import Dataquery
from grafana_foundation_sdk.models import common as style
from grafana_foundation_sdk.models import dashboard as model
from grafana_foundation_sdk.models.prometheus import PromQueryFormat

from dashboards.frame import DATASOURCE

VERDICT_COLOURS = {"failing": "red", "degraded": "orange", "unknown": "purple", "healthy": "green"}


def number(
    title: str, description: str, query: str, unit: str = "none", alarm: str = "", words: Sequence[str] = ()
) -> stat.Panel:
    """One figure. It takes the `alarm` colour from 1 upwards, and `words` stand for 0, 1 and so on."""
    steps = [model.Threshold(color="text"), *([model.Threshold(1, alarm)] if alarm else [])]
    panel = (
        stat.Panel()
        .title(title)
        .description(description)
        .targets(_targets({"": query}, instant=True))
        .unit(unit)
        .no_value("-")
        .thresholds(dashboard.ThresholdsConfig().mode(model.ThresholdsMode.ABSOLUTE).steps(steps))
        .reduce_options(_last_value())
        .graph_mode(style.BigValueGraphMode.NONE)
        .span(4)
        .height(4)
    )
    return panel.mappings([_words(dict.fromkeys(words))]) if words else panel


def lines(title: str, description: str, queries: Mapping[str, str], unit: str, width: int = 12) -> timeseries.Panel:
    """A graph of queries, each under its legend."""
    return (
        timeseries.Panel()
        .title(title)
        .description(description)
        .targets(_targets(queries))
        .unit(unit)
        .axis_soft_min(0)
        .fill_opacity(10)
        .legend(_legend(shown=True))
        .tooltip(common.VizTooltipOptions().mode(style.TooltipDisplayMode.MULTI).sort(style.SortOrder.DESCENDING))
        .span(width)
        .height(8)
    )


def stacked(
    title: str, description: str, queries: Mapping[str, str], unit: str, colours: Mapping[str, str] = {}
) -> timeseries.Panel:
    panel = lines(title, description, queries, unit).fill_opacity(50)
    for name, colour in colours.items():
        # Not byName, whose option is a string: Grafana's published schema allows only objects there.
        series = model.MatcherConfig("byNames", options={"mode": "include", "names": [name]})
        panel.with_override(series, [model.DynamicConfigValue("color", {"mode": "fixed", "fixedColor": colour})])
    return panel.stacking(common.StackingConfig().mode(style.StackingMode.NORMAL))


def ranking(title: str, description: str, legend: str, query: str) -> bargauge.Panel:
    return (
        bargauge.Panel()
        .title(title)
        .description(description)
        .targets(_targets({legend: f"sort_desc(topk(10, {query} > 0))"}, instant=True))
        # Without this, Grafana leaves a lone bar unnamed.
        .display_name(f"${{__field.labels.{legend.strip('{}')}}}")
        .unit("short")
        .min(0)
        .no_value("None")
        .color_scheme(dashboard.FieldColor().mode(model.FieldColorModeId.FIXED).fixed_color("orange"))
        .reduce_options(_last_value())
        .orientation(style.VizOrientation.HORIZONTAL)
        .display_mode(style.BarGaugeDisplayMode.BASIC)
        .span(8)
        .height(9)
    )


def states(
    title: str, description: str, queries: Mapping[str, str], colours: Mapping[str, str], height: int = 4
) -> statetimeline.Panel:
    """A band for each series, whose values 0, 1 and so on are the keys of `colours`."""
    return (
        statetimeline.Panel()
        .title(title)
        .description(description)
        .targets(_targets(queries))
        .unit("none")
        .no_value("None")
        .mappings([_words(colours)])
        # In its default mode, by thresholds, this panel shows ranges in place of the mapped words.
        .color_scheme(dashboard.FieldColor().mode(model.FieldColorModeId.FIXED).fixed_color("text"))
        .merge_values(True)
        .show_value(style.VisibilityMode.AUTO)
        .legend(_legend(shown=False))
        .span(24)
        .height(height)
    )


def table(
    title: str, description: str, labels: Mapping[str, str], queries: Mapping[str, str], height: int
) -> table_builder.Panel:
    """A row for each series: its `labels` under their headings, then a column for each query, sorted by the first."""
    values = ["Value"] if len(queries) == 1 else [f"Value #{ref}" for ref in ascii_uppercase[: len(queries)]]
    headings = {**labels, **dict(zip(values, queries, strict=True))}
    layout = {
        "excludeByName": {"Time": True},
        "indexByName": {name: index for index, name in enumerate(headings)},
        "renameByName": headings,
    }
    return (
        table_builder.Panel()
        .title(title)
        .description(description)
        .targets(_targets(queries, instant=True, table=True))
        .unit("none")
        .no_value("-")
        .with_transformation(model.DataTransformerConfig("merge", options={}))
        .with_transformation(model.DataTransformerConfig("organize", options=layout))
        .sort_by([common.TableSortByFieldState().display_name(next(iter(queries))).desc(True)])
        .span(24)
        .height(height)
    )


def _targets(queries: Mapping[str, str], instant: bool = False, table: bool = False) -> list[Builder[Dataquery]]:
    targets: list[Builder[Dataquery]] = []
    for ref, (legend, query) in zip(ascii_uppercase, queries.items(), strict=False):
        target = prometheus.Dataquery().ref_id(ref).datasource(DATASOURCE).expr(query)
        target = target.format(PromQueryFormat.TABLE) if table else target.legend_format(legend)
        targets.append(target.instant() if instant else target.range())
    return targets


def _words(colours: Mapping[str, str | None]) -> model.ValueMap:
    results = (model.ValueMappingResult(text=word, color=colour) for word, colour in colours.items())
    return model.ValueMap(options={str(value): result for value, result in enumerate(results)})


def _last_value() -> common.ReduceDataOptions:
    return common.ReduceDataOptions().calcs(["lastNotNull"])


def _legend(shown: bool) -> common.VizLegendOptions:
    legend = common.VizLegendOptions().display_mode(style.LegendDisplayMode.LIST)
    return legend.placement(style.LegendPlacement.BOTTOM).show_legend(shown)
