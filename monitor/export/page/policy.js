// What the policy did, will do or would do to a job, and when.

import { el } from "./dom.js";
import { clock, duration, prose, seconds, sentence } from "./format.js";
import { copyable } from "./parts.js";

const isPlanned = ({ decision }) => decision.planned !== "none";
const planning = (action) => (job) => job.decision.planned === action;
const lastAction = (job) => job.timeline.findLast(({ kind }) => kind === "action");

export const POLICY_FILTERS = {
  any: ["Any policy", () => true],
  planned: ["Any action to come", isPlanned],
  restart: ["To restart", planning("restart")],
  suspend: ["To suspend", planning("suspend")],
  terminate: ["To terminate", planning("terminate")],
  acted: ["Already acted on", lastAction],
};

export function byPolicy(jobs, chosen) {
  if (chosen === "any" || !Object.hasOwn(POLICY_FILTERS, chosen)) return jobs;
  const order = (job) => (chosen === "acted" ? -seconds(lastAction(job).time) : seconds(job.decision.dueAt));
  return jobs.filter(POLICY_FILTERS[chosen][1]).sort((a, b) => order(a) - order(b));
}

const willBeDone = ({ enforced, held }, daemon) => enforced && !held && !daemon.breakerOpen && !daemon.blind;

export function intent({ decision }, { daemon }) {
  if (decision.planned === "none") return "no action";
  return `${willBeDone(decision, daemon) ? "will" : "would"} ${decision.planned}`;
}

function when({ decision }, { now, daemon }) {
  const due = seconds(decision.dueAt);
  if (decision.enforced && !willBeDone(decision, daemon)) return "held back";
  if (due === null) return "";
  if (due > now) return `at ${clock(due, now)}`;
  return decision.enforced ? "now" : `(due since ${clock(due, now)})`;
}

/** What the decision's own reason does not say. */
function whyNotDone(decision, daemon) {
  if (decision.excluded || decision.held) return "";
  if (!decision.enforced) return "It is only observed, so this will not be done.";
  if (daemon.breakerOpen) return "Held back while the breaker is open.";
  return daemon.blind ? "Held back while the cluster cannot be seen." : "";
}

export function policySummary(job, context) {
  const cell = (style, what, detail) => el(`span.policy${style}`, el("span", what), " ", el("span.sub", detail));
  const done = lastAction(job);
  if (isPlanned(job)) {
    const style = willBeDone(job.decision, context.daemon) ? ".active.certain" : ".active";
    return cell(style, intent(job, context), when(job, context));
  }
  if (seconds(job.heldUntil) > context.now)
    return cell("", "on hold", `until ${clock(seconds(job.heldUntil), context.now)}`);
  if (done) return cell("", done.label, `at ${clock(seconds(done.time), context.now)}`);
  return job.verdict === "failing" ? cell("", "no action") : cell(".none", "–");
}

export const byRule = (rule) => rule && el("p.sub", "By rule ", el("code", rule));

export function undoView(undo, copied) {
  if (!undo) return null;
  return undo.startsWith("kubectl ")
    ? [el("p.sub", "To resume it:"), copyable(undo, copied)]
    : el("p.sub", prose(undo));
}

export function policyDetail(job, context) {
  const { decision } = job;
  const done = lastAction(job);
  const left = seconds(decision.dueAt) - context.now;
  const past = done && [
    el("p", el("strong", sentence(done.label)), ` at ${clock(seconds(done.time), context.now)}`),
    done.detail && el("p.sub", sentence(done.detail)),
    undoView(job.undo, context.copied),
  ];
  if (job.stoppedFor && past) return past;
  const timing = isPlanned(job) ? when(job, context) : "";
  return [
    el(
      "p.intent",
      el("strong", sentence(intent(job, context))),
      timing && ` ${timing === "held back" ? "(held back)" : timing}`,
      timing.startsWith("at") && el("span.sub", ` in ${duration(left)}`),
    ),
    decision.avoidNodes.length > 0 && el("p", "Away from ", el("code", decision.avoidNodes.join(", "))),
    byRule(decision.rule),
    decision.reason && el("p", prose(decision.reason)),
    decision.announced && el("p.sub", "This has been announced on the job."),
    isPlanned(job) && el("p.sub", prose(whyNotDone(decision, context.daemon))),
    past && el("div.earlier", past),
  ];
}
