// The view of the jobs that are in the cluster now.

import { jobId } from "./address.js";
import { notice } from "./daemon.js";
import { el } from "./dom.js";
import { clock, counted, duration, pace, prose, seconds, whole } from "./format.js";
import { listView, matching, who } from "./list.js";
import { filtersView, overviewView, uncheckedView } from "./overview.js";
import { copyable, cost, link, section } from "./parts.js";
import { byPolicy, intent, policyDetail, policySummary } from "./policy.js";
import { causeOf } from "./standing.js";
import { culpritFacts, factsView, storyView } from "./story.js";
import { smallTimeline } from "./timeline.js";

const QUIET_PHASES = {
  queued: "Waiting its turn",
  starting: "Starting",
  training: "Training",
  suspended: "Suspended",
  succeeded: "Finished",
  failed: "Failed",
};
const MOST_PODS = 6;

export function jobsTab(facts, view) {
  const { jobs, daemon, unchecked } = facts;
  const gone = view.job && daemon.ready && !jobs.some((job) => jobId(job) === view.job);
  const complete = view.connected && daemon.ready && !daemon.blind && !unchecked.length;
  return {
    notice:
      gone && notice("unknown", `${view.job} is not here.`, "It has been deleted, or this daemon does not watch it."),
    overview: overviewView(jobs, complete),
    filters: filtersView(jobs, view),
    list: jobsView({ ...facts, copied: view.copied, search: view.q }, view),
    unchecked: uncheckedView(unchecked),
  };
}

function jobsView(context, view) {
  const standing = context.jobs.filter((job) => ["all", job.standing].includes(view.verdict));
  const jobs = matching(byPolicy(standing, view.policy), view.q, (job) => intent(job, context));
  if (!jobs.length)
    return el("p.nothing", context.jobs.length ? "No job matches." : "Training jobs appear here as they are created.");
  return listView(jobs, view, {
    titles: ["Job", "Cause", "Timeline", "GPUs", "GPU-h lost", "Policy"],
    idOf: jobId,
    keyOf: (job) => job.uid,
    toneOf: (job) => job.standing,
    row: (job) => row(job, context),
    panel: (job) => panel(job, context),
  });
}

function row(job, context) {
  const cause = causeOf(job);
  const code = cause?.code ?? job.stoppedFor;
  const message = job.stoppedFor ? context.codes.get(code)?.meaning : cause?.message;
  return [
    who(job),
    el(
      "span.why",
      el("span.claim", el("span.verdict", job.standing), code && el("span.code", code)),
      el("span.sub", message ? prose(message) : activity(job)),
    ),
    smallTimeline(job, context.now),
    el("span.figure.gpus", { "data-unit": job.gpus === 1 ? "GPU" : "GPUs" }, whole(job.gpus)),
    cost(job.lost),
    policySummary(job, context),
  ];
}

function activity(job) {
  const { step, stepsPerSecond } = job.progress;
  const advice = job.findings.filter(({ severity }) => severity === "advice").length;
  return [
    QUIET_PHASES[job.phase] ?? job.phase,
    step !== null && `step ${whole(step)}`,
    job.phase === "training" && stepsPerSecond > 0 && pace(stepsPerSecond),
    advice > 0 && counted(advice, "tip"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function panel(job, context) {
  const earlier = link({ view: "history", q: `${job.namespace}/${job.name}` }, "Its incidents");
  // A stop deletes the pods, and with them all that a diagnosis could quote.
  const record = job.stoppedFor && context.incidents.find(({ uid }) => uid === job.uid);
  return el(
    "div.panel",
    storyView(record || job, context),
    el(
      "aside",
      section("Policy", policyDetail(job, context)),
      facts({ ...job, culprit: job.culprit ?? record?.culprit }, context),
      job.pods.length > 0 && section("Pods", podsView(job.pods, context.search)),
      section(
        "More",
        copyable(`jobwarden diagnose ${job.kind}/${job.name} -n ${job.namespace}`, context.copied),
        el("p.links", link({ job: jobId(job) }, "Link to this job"), earlier),
      ),
    ),
  );
}

function facts(job, { now }) {
  const ago = (time) => time && `${duration(now - seconds(time))} ago`;
  const { step, lastAt } = job.progress;
  return factsView({
    ...culpritFacts(job),
    [job.stoppedFor ? "Stopped" : "Began"]: ago(causeOf(job)?.since),
    Phase: job.phase,
    "Last step": lastAt && (step === null ? ago(lastAt) : `${whole(step)} (${ago(lastAt)})`),
    Restarts: job.stoppedFor ? null : job.restarts, // they were counted on pods that are gone
    Team: job.team,
    "On hold until": job.heldUntil && clock(seconds(job.heldUntil), now),
  });
}

/** Those that were searched for come first, since a large job's are not all shown. */
function podsView(pods, search) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const hits = ({ name, node }) => words.filter((word) => `${name} ${node ?? ""}`.includes(word)).length;
  const shown = pods.toSorted((a, b) => hits(b) - hits(a)).slice(0, MOST_PODS);
  return el(
    "ul.pods",
    shown.map(({ name, node }) => el("li", name, " ", el("span.sub", node ? `on ${node}` : "on no node"))),
    pods.length > MOST_PODS && el("li.sub", `and ${whole(pods.length - MOST_PODS)} more`),
  );
}
