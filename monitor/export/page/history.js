// The view of the past: incidents on record, what they cost, and where GPU time went.

import { incidentId, jobId } from "./address.js";
import { notice } from "./daemon.js";
import { el } from "./dom.js";
import { clock, duration, prose, seconds, sentence, whole } from "./format.js";
import { listView, matching, who } from "./list.js";
import { copyable, cost, link, section } from "./parts.js";
import { byRule, undoView } from "./policy.js";
import { causeOf } from "./standing.js";
import { culpritFacts, factsView, storyView } from "./story.js";
import { totalsView } from "./totals.js";

const ENDINGS = {
  recovered: "recovered",
  restarted: "restarted by policy",
  stopped: "stopped by policy",
  failed: "job failed",
  finished: "job finished",
  suspended: "job suspended",
  deleted: "job deleted",
};

const endingOf = ({ ending }) => (ending ? (ENDINGS[ending] ?? ending) : "still open");
const toneOf = ({ confidence, ending }) => (confidence === "suspected" ? "suspected" : ending ? "past" : "failing");
const lasted = ({ beganAt, endedAt }, now) => duration((seconds(endedAt) ?? now) - seconds(beganAt));

export function historyTab(facts, view) {
  if (!facts.totals) return null;
  const gone = view.incident && !facts.incidents.some((incident) => incidentId(incident) === view.incident);
  return {
    notice: gone && notice("unknown", `${view.incident} is not on record here.`, "Old records are deleted."),
    overview: totalsView(facts, view.by),
    filters: el("h2", "Latest incidents"),
    list: incidentsView({ ...facts, copied: view.copied }, view),
  };
}

function incidentsView(context, view) {
  const incidents = matching(context.incidents, view.q, (incident) => [incident.incident, endingOf(incident)]);
  if (!incidents.length) {
    const none = "None of the latest incidents matches. `jobwarden history` searches them all.";
    return el("p.nothing", prose(context.incidents.length ? none : "No failure is on record."));
  }
  return listView(incidents, view, {
    titles: ["Job", "Cause", "Began", "GPUs", "GPU-h lost", "Outcome"],
    idOf: incidentId,
    keyOf: incidentId,
    toneOf,
    row: (incident) => row(incident, context),
    panel: (incident) => panel(incident, context),
  });
}

function row(incident, { now }) {
  const label = incident.confidence === "suspected" ? "suspected" : !incident.ending && "failing";
  return [
    who(incident),
    el(
      "span.why",
      el("span.claim", label && el("span.verdict", label), el("span.code", incident.rootCause)),
      el("span.sub", prose(causeOf(incident)?.message ?? "")),
    ),
    el(
      "span.began",
      el("span", clock(seconds(incident.beganAt), now)),
      " ",
      el("span.sub", `for ${lasted(incident, now)}`),
    ),
    el("span.figure.gpus", { "data-unit": incident.gpus === 1 ? "GPU" : "GPUs" }, whole(incident.gpus)),
    cost(incident.lost),
    el("span.policy", endingOf(incident)),
  ];
}

function policyView({ actions, decision, undo }, { now, copied }) {
  const taken = actions.map(({ action, outcome, rule, time }) => [
    el("p", el("strong", sentence(`${action} ${outcome}`)), ` at ${clock(seconds(time), now)}`),
    byRule(rule),
  ]);
  if (taken.length) return [taken, undoView(undo, copied)];
  const planned = decision.planned === "none" ? "" : `, and the rules called for: ${decision.planned}`;
  return [
    el("p", el("strong", "No action taken"), planned),
    byRule(decision.rule),
    decision.reason && el("p", prose(decision.reason)),
  ];
}

function panel(incident, context) {
  const { kind, name, namespace, progress, endedAt } = incident;
  const present = context.jobs.some(({ uid }) => uid === incident.uid);
  return el(
    "div.panel",
    storyView(incident, context),
    el(
      "aside",
      section("Policy", policyView(incident, context)),
      factsView({
        ...culpritFacts(incident),
        "Last step": progress.step === null ? null : whole(progress.step),
        Ended: endedAt && `${clock(seconds(endedAt), context.now)}, ${endingOf(incident)}`,
        Team: incident.team,
        Record: incident.incident,
      }),
      section(
        "More",
        copyable(`jobwarden history ${kind}/${name} -n ${namespace}`, context.copied),
        el(
          "p.links",
          link({ incident: incidentId(incident) }, "Link to this incident"),
          present && link({ job: jobId(incident) }, "The job now"),
        ),
      ),
    ),
  );
}
