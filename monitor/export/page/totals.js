// What the incidents on record cost, and what the GPUs' time was spent on.

import { el } from "./dom.js";
import { clock, counted, hours, seconds, whole } from "./format.js";
import { figure, link, sharesBar, tile } from "./parts.js";

const GPU_STATES = {
  training: "training",
  starting: "starting",
  redoing: "redoing steps",
  failing: "failing",
  idle: "idle",
  unknown: "not known",
};
const GROUPINGS = ["cause", "team", "node", "namespace"];
const MOST_ROWS = 8;

const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const held = (states) => sum(Object.values(states), Number);
const percent = (part, total) => (total ? `${whole((100 * part) / total)}%` : "–");
const rest = (all, noun) =>
  all.length > MOST_ROWS && el("p.sub", `and ${counted(all.length - MOST_ROWS, `more ${noun}`)}`);

export function totalsView({ totals: { by, goodput }, now }, chosen) {
  const incidents = sum(by.cause, (total) => total.incidents);
  const lost = sum(by.cause, (total) => total.wastedGpuSeconds);
  const avoidable = sum(by.cause, (total) => total.avoidableGpuSeconds);
  const teams = (goodput?.teams ?? []).filter(({ gpuSeconds }) => held(gpuSeconds));
  const training = sum(teams, ({ gpuSeconds }) => gpuSeconds.training);
  const all = sum(teams, ({ gpuSeconds }) => held(gpuSeconds));
  const since = goodput && `since ${clock(seconds(goodput.since), now)}`;
  return [
    el("h1", incidents ? `${counted(incidents, "incident")} on record` : "No incident on record"),
    el("p.sub", "One for each spell of failure, kept after its job has gone"),
    el(
      "div.tiles",
      tile("Lost to these incidents", figure(lost, hours(lost), "GPU-hours"), el("p.sub", "by confirmed failures")),
      tile(
        "Enforcing would have saved",
        figure(false, hours(avoidable), "GPU-hours"),
        el("p.sub", "held after an observed action was due"),
      ),
      tile("Goodput", figure(false, percent(training, all), `of ${hours(all)} GPU-hours held`), el("p.sub", since)),
    ),
    el(
      "div.tiles.wide",
      lossesView(by, GROUPINGS.includes(chosen) ? chosen : "cause"),
      tile("GPU time by team", teams.length ? teamsView(teams) : el("p.sub", "None has been counted yet.")),
    ),
  ];
}

function lossesView(by, grouping) {
  const choice = (name) =>
    el("button.filter", { type: "button", "data-by": name, "aria-pressed": name === grouping }, name);
  const row = (total) =>
    el(
      "tr",
      el(
        "th",
        { scope: "row" },
        total[grouping] ? link({ view: "history", by: grouping, q: total[grouping] }, total[grouping]) : "none",
      ),
      el("td", whole(total.incidents)),
      el("td", hours(total.wastedGpuSeconds)),
      el("td", hours(total.avoidableGpuSeconds)),
    );
  const titles = ["", "Incidents", "GPU-h lost", "Avoidable"].map((title) => el("th", { scope: "col" }, title));
  return el(
    "div.tile",
    el("div.choices", el("h2", "Losses by"), GROUPINGS.map(choice)),
    el("table.totals", el("thead", el("tr", titles)), el("tbody", by[grouping].slice(0, MOST_ROWS).map(row))),
    rest(by[grouping], grouping),
  );
}

function teamsView(teams) {
  const states = Object.entries(GPU_STATES);
  const row = ({ team, gpuSeconds }) => {
    const share = ([state, name]) => [`gpu-${state}`, gpuSeconds[state], `${name} ${hours(gpuSeconds[state])} GPU-h`];
    return el(
      "li",
      el("span", team ?? "no team"),
      sharesBar("GPU time", states.map(share)),
      el("span.figure", percent(gpuSeconds.training, held(gpuSeconds))),
    );
  };
  const largest = teams.toSorted((a, b) => held(b.gpuSeconds) - held(a.gpuSeconds));
  return [
    el("ul.teams", largest.slice(0, MOST_ROWS).map(row)),
    rest(teams, "team"),
    el(
      "p.legend",
      states.map(([state, name]) => el(`span.gpu-${state}`, name)),
    ),
  ];
}
