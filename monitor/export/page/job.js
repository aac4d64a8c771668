// One job: its row, and the panel that opens below it.

import { el } from "./dom.js";
import { clock, counted, duration, hours, pace, prose, seconds, whole } from "./format.js";
import { largeTimeline, smallTimeline } from "./timeline.js";

const RETRY_ADVICE = {
  no: "Running it again will not help.",
  once: "It is worth one more try.",
  yes: "Running it again is likely to help.",
  elsewhere: "Running it again helps only on another node.",
  wait: "A restart changes nothing, but time may.",
};
const QUIET_PHASES = {
  queued: "Waiting its turn",
  starting: "Starting",
  training: "Training",
  suspended: "Suspended",
  succeeded: "Finished",
  failed: "Failed",
};

export function jobsHeading() {
  const titles = ["Job", "Cause", "Timeline", "GPUs", "GPU-h lost", "Policy"];
  return el(
    "div.columns.heading",
    { "aria-hidden": "true" },
    titles.map((title) => el("span", title)),
  );
}

export function jobView(job, open, context) {
  return el(
    `article.job.${job.verdict}`,
    { "data-key": job.uid },
    el("button.columns", { type: "button", "data-job": job.uid, "aria-expanded": open }, row(job, context)),
    open && panel(job, context),
  );
}

const causeOf = (job) => job.findings.find(({ code }) => code === job.rootCause);

function row(job, context) {
  const cause = causeOf(job);
  return [
    el("span.who", el("strong.name", job.name), el("span.sub", `${job.namespace} · ${job.kind}`)),
    el(
      "span.why",
      el("span.claim", el("span.verdict", job.verdict), cause && code(cause)),
      el("span.sub", cause ? prose(cause.message) : activity(job)),
    ),
    smallTimeline(job, context.now),
    el("span.figure.gpus", { "data-unit": job.gpus === 1 ? "GPU" : "GPUs" }, whole(job.gpus)),
    el(`span.figure.cost${job.lost ? "" : ".none"}`, { "data-unit": "GPU-h lost" }, job.lost ? hours(job.lost) : "–"),
    policySummary(job, context),
  ];
}

function code(finding) {
  return [el("span.code", finding.code), finding.confidence === "suspected" && el("span.doubt", "suspected")];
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

const lastAction = (job) => job.timeline.findLast(({ kind }) => kind === "action");

function intent({ decision }, { daemon }) {
  if (decision.action === "none") return "no action";
  return daemon.mode === "enforce" && !daemon.breakerOpen ? `to ${decision.action}` : `would ${decision.action}`;
}

function policySummary(job, context) {
  if (job.decision.action !== "none") return el("span.policy.active", intent(job, context));
  if (seconds(job.heldUntil) > context.now) return el("span.policy", "on hold");
  if (lastAction(job)) return el("span.policy", lastAction(job).label);
  return job.verdict === "failing" ? el("span.policy", "no action") : el("span.policy.none", "–");
}

function panel(job, context) {
  const cause = causeOf(job);
  const others = job.findings.filter((finding) => finding !== cause);
  return el(
    "div.panel",
    el(
      "div.story",
      cause && causeSections(cause, context),
      others.length > 0 &&
        section(
          cause ? "Also found" : "Found",
          others.map((finding) => otherFinding(finding, cause, context)),
        ),
      job.unchecked.length > 0 &&
        section(
          "Could not be checked",
          el(
            "ul",
            job.unchecked.map((note) => el("li", note)),
          ),
        ),
      section("Timeline", largeTimeline(job, context.now) ?? el("p.sub", "Nothing has happened yet.")),
    ),
    el("aside", section("Policy", policyDetail(job, context)), section("Facts", facts(job, cause, context))),
  );
}

const section = (title, ...children) => el("section", el("h3", title), children);

function causeSections(cause, context) {
  const general = context.codes.get(cause.code);
  return [
    section("What went wrong", el("p.lead", prose(cause.message)), evidence(cause, context)),
    section(
      "How to fix it",
      el("p.fix", prose(cause.help || general?.fix || "")),
      el("p.sub", RETRY_ADVICE[cause.retry]),
    ),
    general && section("How to confirm it", el("p.sub", prose(general.confirm))),
  ];
}

function otherFinding(finding, cause, context) {
  // A symptom's help would distract from the fix for its cause.
  const standsAlone = !cause || finding.severity !== "error";
  return el(
    "div.other",
    el("p", el(`span.severity.${finding.severity}`, finding.severity), code(finding), " ", prose(finding.message)),
    standsAlone && finding.help && el("p.sub", prose(finding.help)),
    !cause && evidence(finding, context),
  );
}

function evidence(finding, { now }) {
  if (!finding.evidence.length) return null;
  const quote = ({ source, time, text }, index, all) => [
    source !== all[index - 1]?.source && el("div.source", source),
    el("div.quote", time && el("time", clock(seconds(time), now)), el("samp", text)),
  ];
  return el("div.evidence", finding.evidence.map(quote));
}

function policyDetail(job, context) {
  const { rule, reason } = job.decision;
  const done = lastAction(job);
  return [
    el(
      "p",
      el("strong.intent", intent(job, context)),
      rule && [" ", el("span.sub.rule", "by rule ", el("code", rule))],
    ),
    reason && el("p", prose(reason)),
    done && el("p.sub", `Last action: ${done.label}, ${duration(context.now - seconds(done.time))} ago.`),
  ];
}

function facts(job, cause, { now }) {
  const ago = (time) => time && `${duration(now - seconds(time))} ago`;
  const { step, lastAt } = job.progress;
  const entries = {
    Pod: job.culprit?.pod,
    Node: job.culprit?.node,
    Rank: job.culprit?.rank,
    Began: ago(cause?.since),
    Phase: job.phase,
    "Last step": lastAt && (step === null ? ago(lastAt) : `${whole(step)} (${ago(lastAt)})`),
    Restarts: job.restarts,
    Team: job.team,
    "On hold until": job.heldUntil && clock(seconds(job.heldUntil), now),
  };
  const known = Object.entries(entries).filter(([, value]) => value != null);
  return el(
    "dl",
    known.map(([name, value]) => [el("dt", name), el("dd", value)]),
  );
}
