// What is true of all the jobs together, and the ways to narrow them.

import { el } from "./dom.js";
import { counted, hours, whole } from "./format.js";
import { figure, sharesBar, tile } from "./parts.js";
import { POLICY_FILTERS } from "./policy.js";
import { STANDINGS } from "./standing.js";

const MOST_CAUSES = 3;
const MOST_NOTES = 100;

const sum = (jobs, field) => jobs.reduce((total, job) => total + job[field], 0);
const having = (jobs, standing) => jobs.filter((job) => job.standing === standing);

function headline(jobs, complete) {
  const are = (count) => `${counted(count, "job")} ${count === 1 ? "is" : "are"}`;
  const [failing, suspected, stopped, degraded, unknown] = STANDINGS.map((each) => having(jobs, each).length);
  if (failing) return `${are(failing)} failing${suspected ? `, and ${whole(suspected)} more may be` : ""}`;
  if (suspected) return `${counted(suspected, "job")} may be failing`;
  if (stopped) return `${are(stopped)} stopped by the policy`;
  if (degraded) return `${are(degraded)} degraded`;
  if (unknown) return `${counted(unknown, "job")} cannot be judged`;
  if (!jobs.length) return "No training jobs found";
  return complete ? "All is well" : "Nothing wrong in what can be seen";
}

function topCauses(jobs) {
  const causes = new Map();
  for (const { rootCause, lost } of jobs.filter((job) => job.rootCause)) {
    const before = causes.get(rootCause) ?? { count: 0, lost: 0 };
    causes.set(rootCause, { count: before.count + 1, lost: before.lost + lost });
  }
  const ranked = [...causes].sort(([, a], [, b]) => b.lost - a.lost || b.count - a.count).slice(0, MOST_CAUSES);
  const entry = ([code, { count }]) => el("li", el("span.code", code), el("span.sub", counted(count, "job")));
  return ranked.length ? el("ol.causes", ranked.map(entry)) : el("p.sub", "None");
}

function gpuBar(jobs) {
  const shares = STANDINGS.map((standing) => {
    const gpus = sum(having(jobs, standing), "gpus");
    return [standing, gpus, `${whole(gpus)} ${standing}`];
  });
  return sharesBar("GPUs by verdict", shares);
}

export function overviewView(jobs, complete) {
  const wasted = sum(having(jobs, "failing"), "gpus");
  const lost = sum(jobs, "lost");
  const released = having(jobs, "failing").filter((job) => !job.holdsResources).length;
  const namespaces = new Set(jobs.map((job) => job.namespace)).size;
  const watching = `Watching ${counted(jobs.length, "job")} in ${counted(namespaces, "namespace")}`;
  return [
    el("h1", headline(jobs, complete)),
    el("p.sub", watching, released > 0 && ` · ${counted(released, "failed job")} no longer holding anything`),
    el(
      "div.tiles",
      tile("GPUs held by failing jobs", figure(wasted, whole(wasted), `of ${whole(sum(jobs, "gpus"))}`), gpuBar(jobs)),
      tile(
        "Lost to these failures",
        figure(lost, hours(lost), "GPU-hours"),
        wasted > 0 && el("p.sub", `and ${whole(wasted)} more every hour`),
      ),
      tile("Costliest causes", topCauses(jobs)),
    ),
  ];
}

export function filtersView(jobs, { verdict, policy }) {
  const buttons = ["all", ...STANDINGS].map((standing) => {
    const chosen = standing === verdict;
    const attributes = { type: "button", "data-key": standing, "data-verdict": standing, "aria-pressed": chosen };
    const count = standing === "all" ? jobs.length : having(jobs, standing).length;
    const shown = count > 0 || chosen || standing === "failing";
    return shown && el(`button.filter.${standing}`, attributes, standing, " ", el("span.sub", whole(count)));
  });
  const options = Object.entries(POLICY_FILTERS).map(([value, [title]]) =>
    el("option", { value, selected: value === policy ? "" : null }, title),
  );
  return [buttons, el("select", { "data-key": "policy", "aria-label": "Policy" }, options)];
}

export function uncheckedView(notes) {
  if (!notes.length) return null;
  const more = notes.length > MOST_NOTES && el("li", `and ${whole(notes.length - MOST_NOTES)} more`);
  return [
    el("h2", "Could not be checked"),
    el(
      "ul",
      notes.slice(0, MOST_NOTES).map((note) => el("li", note)),
      more,
    ),
  ];
}
