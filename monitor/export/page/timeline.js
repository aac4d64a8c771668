// A job's life as a bar of stretches, with marks for exits, findings and actions.

import { el } from "./dom.js";
import { clock, duration, seconds } from "./format.js";
import { isSuspected } from "./standing.js";

const STATE_AFTER = { admitted: "starting", started: "starting", "first-step": "training", wasting: "lost" };
const STATE_NAMES = { starting: "starting", training: "training", quiet: "no steps", lost: "lost" };
const MOMENT_NAMES = {
  admitted: "Admitted",
  started: "Started",
  "first-step": "First step",
  "last-step": "Last step",
  exit: "Exit",
  finding: "Finding",
  action: "Action",
};
const MARKED = new Set(["exit", "finding", "action"]);
const LEAST_SHARE = 0.2;
const SHORTEST_SILENCE = 30;

function momentsOf(job, now) {
  const timed = job.timeline.filter(({ time }) => time);
  return timed.map((moment) => ({ ...moment, at: Math.min(seconds(moment.time), now) })).sort((a, b) => a.at - b.at);
}

const isOver = (job) =>
  !job.incident && ["succeeded", "failed", "suspended"].includes(job.phase) && !job.holdsResources;

function stateAfter({ kind, at }, job, now) {
  if (kind === "started" && !job.progress.firstAt && isSuspected(job)) return "quiet";
  if (kind !== "last-step") return STATE_AFTER[kind];
  const stepping = job.phase === "training" && (job.verdict === "healthy" || now - at < SHORTEST_SILENCE);
  return stepping ? null : "quiet";
}

function stretchesOf(job, moments, now) {
  // Where the pods have gone with their logs, the time before is not known to have been a start.
  if (isOver(job) && !moments.some(({ kind }) => kind === "started")) return [];
  const wastingSince = (isSuspected(job) ? null : seconds(job.beganAt ?? job.wastingSince)) ?? Infinity;
  const turns = moments.filter(({ at }) => at < wastingSince);
  if (wastingSince < Infinity) turns.push({ kind: "wasting", at: Math.min(wastingSince, now) });
  const end = seconds(job.endedAt) ?? (isOver(job) && moments.length ? moments.at(-1).at : now);
  const stretches = [];
  for (const turn of turns) {
    const state = stateAfter(turn, job, now) ?? stretches.at(-1)?.state ?? "starting";
    if (state === stretches.at(-1)?.state) continue;
    if (stretches.length) stretches.at(-1).end = turn.at;
    stretches.push({ state, start: turn.at, end });
  }
  return withWidths(stretches.filter((stretch) => stretch.end > stretch.start));
}

/** To scale, a stall of ten minutes would vanish beside a week of training, so each stretch gets a least width. */
function withWidths(stretches) {
  const total = stretches.reduce((sum, { start, end }) => sum + end - start, 0);
  const weights = stretches.map(({ start, end }) => LEAST_SHARE + (end - start) / total);
  const weight = weights.reduce((sum, each) => sum + each, 0);
  let left = 0;
  return stretches.map((stretch, index) => {
    const width = (100 * weights[index]) / weight;
    left += width;
    return { ...stretch, left: left - width, width };
  });
}

function position(at, stretches) {
  const stretch = stretches.findLast(({ start }) => start <= at);
  if (!stretch) return 0;
  return stretch.left + stretch.width * Math.min(1, (at - stretch.start) / (stretch.end - stretch.start));
}

const stretchName = ({ state, start, end }) => `${STATE_NAMES[state]} ${duration(end - start)}`;

function momentName({ kind, label, detail }) {
  const name = MOMENT_NAMES[kind] ?? kind;
  return label ? `${name}: ${label}${detail ? ` ${detail}` : ""}` : name;
}

function mark(kind, attributes = {}) {
  return el(`span.mark.${MARKED.has(kind) ? kind : "plain"}`, attributes);
}

function bar(stretches, moments, labelled) {
  const parts = stretches.map((stretch) => {
    const attributes = { style: `width: ${stretch.width.toFixed(2)}%`, title: stretchName(stretch) };
    return el(`span.stretch.${stretch.state}`, attributes, labelled && el("span", stretchName(stretch)));
  });
  const marks = moments
    .filter(({ kind }) => MARKED.has(kind))
    .map((moment) =>
      mark(moment.kind, { style: `left: ${position(moment.at, stretches).toFixed(2)}%`, title: momentName(moment) }),
    );
  const description = `Timeline: ${stretches.map(stretchName).join(", ")}`;
  return el("span.timeline", { role: "img", "aria-label": description }, el("span.stretches", parts), marks);
}

export function smallTimeline(job, now) {
  const moments = momentsOf(job, now);
  const stretches = stretchesOf(job, moments, now);
  return stretches.length ? bar(stretches, moments, false) : el("span.timeline", el("span.stretches.empty"));
}

export function largeTimeline(job, now) {
  const moments = momentsOf(job, now);
  const stretches = stretchesOf(job, moments, now);
  const entry = (moment) =>
    el("li", mark(moment.kind), el("time", clock(moment.at, now)), el("span", momentName(moment)));
  const list = moments.length ? el("ol.moments", moments.map(entry)) : null;
  if (!stretches.length) return list;
  const end = stretches.at(-1).end;
  return el(
    "figure",
    bar(stretches, moments, true),
    el("div.axis", el("span", clock(stretches[0].start, now)), el("span", end === now ? "now" : clock(end, now))),
    list,
  );
}
