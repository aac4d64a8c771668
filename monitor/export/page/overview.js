// What is true of the whole cluster and of the daemon.

import { el } from "./dom.js";
import { clock, counted, hours, prose, whole } from "./format.js";

export const VERDICTS = ["failing", "degraded", "unknown", "healthy"];

const MOST_CAUSES = 3;
const MOST_NOTES = 100;

const sum = (jobs, field) => jobs.reduce((total, job) => total + job[field], 0);
const having = (jobs, verdict) => jobs.filter((job) => job.verdict === verdict);

export function daemonView(daemon, connected) {
  const modes = { observe: "Observing: no job is touched", enforce: "Enforcing the policy" };
  return [
    daemon && el(`span.mode.${daemon.mode}`, modes[daemon.mode]),
    el(`span.link.${connected ? "healthy" : "failing"}`, connected ? "Live" : "Offline"),
  ];
}

export function noticesView({ daemon, now }, connected) {
  const shown = daemon ? ` This is how things stood at ${clock(now, now)}.` : "";
  const notices = [
    !connected && ["failing", "The daemon does not answer.", `Trying again.${shown}`],
    daemon?.breakerOpen && [
      "failing",
      "The breaker is open.",
      "Many jobs stopped together, so no action is taken until `jobwarden breaker reset`.",
    ],
    daemon?.blind && ["failing", "The cluster cannot be seen.", "Verdicts may be out of date, and no action is taken."],
    daemon?.configValid === false && [
      "degraded",
      "A changed configuration was refused.",
      "The one before it is still in force; the daemon's log says why.",
    ],
    daemon?.ready === false && ["unknown", "Still reading the cluster.", "Some jobs are not shown yet."],
    daemon?.shards > 1 && [
      "unknown",
      `This is shard ${daemon.shard}, one of ${daemon.shards}.`,
      "Each shard shows its own jobs.",
    ],
  ];
  return notices
    .filter(Boolean)
    .map(([tone, claim, more]) => el(`p.notice.${tone}`, el("strong", claim), " ", prose(more)));
}

function headline(jobs, complete) {
  const are = (count) => `${counted(count, "job")} ${count === 1 ? "is" : "are"}`;
  const [failing, degraded, unknown] = VERDICTS.map((verdict) => having(jobs, verdict).length);
  if (failing) return `${are(failing)} failing`;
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
  const shares = VERDICTS.map((verdict) => [verdict, sum(having(jobs, verdict), "gpus")]).filter(([, gpus]) => gpus);
  const name = ([verdict, gpus]) => `${whole(gpus)} ${verdict}`;
  const parts = shares.map((share) => el(`span.${share[0]}`, { style: `flex-grow: ${share[1]}`, title: name(share) }));
  return el("div.shares", { role: "img", "aria-label": `GPUs by verdict: ${shares.map(name).join(", ")}` }, parts);
}

export function overviewView(jobs, complete) {
  const tile = (title, ...children) => el("div.tile", el("h2", title), children);
  const wasted = sum(having(jobs, "failing"), "gpus");
  const lost = sum(jobs, "lost");
  const figure = (alarming, text, unit) =>
    el("p.big", el(alarming ? "strong.alarm" : "strong", text), el("span.sub", unit));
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

export function filtersView(jobs, chosen) {
  return ["all", ...VERDICTS].map((verdict) => {
    const attributes = { type: "button", "data-verdict": verdict, "aria-pressed": verdict === chosen };
    const count = verdict === "all" ? jobs.length : having(jobs, verdict).length;
    return el(`button.filter.${verdict}`, attributes, verdict, " ", el("span.sub", whole(count)));
  });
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
