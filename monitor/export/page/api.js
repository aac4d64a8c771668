// What the daemon says, kept in `facts`.

import { incidentId } from "./address.js";
import { seconds } from "./format.js";
import { isSuspected, standingOf, STANDINGS } from "./standing.js";

const TIMEOUT_MS = 15000;
// The past changes slowly, and is the larger document.
const HISTORY_KEPT_MS = 10000;

export const facts = { jobs: [], unchecked: [], daemon: null, now: 0, codes: new Map(), incidents: [], totals: null };
let historyRead = { at: -Infinity, wanted: "" };

/** Null where there is no such thing. */
async function fetchJson(path) {
  const response = await fetch(`api/v1/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** A job's loss is as of its last diagnosis, which may be some time ago. A suspicion costs nothing. */
function lostBy(job, now) {
  if (isSuspected(job)) return 0;
  return Math.max(job.wastedGpuSeconds, job.wastingSince ? job.gpus * (now - seconds(job.wastingSince)) : 0);
}

const stillCosts = (job) => job.standing === "failing" && job.holdsResources;

function costliestFirst(a, b) {
  return (
    stillCosts(b) - stillCosts(a) ||
    STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) ||
    b.lost - a.lost ||
    b.gpus - a.gpus ||
    a.namespace.localeCompare(b.namespace) ||
    a.name.localeCompare(b.name)
  );
}

export async function loadJobs() {
  if (!facts.codes.size) {
    const { codes } = await fetchJson("codes");
    facts.codes = new Map(codes.map((entry) => [entry.code, entry]));
  }
  const { at, jobs, unchecked, daemon } = await fetchJson("jobs");
  const now = seconds(at);
  const ranked = jobs.map((job) => ({ ...job, standing: standingOf(job), lost: lostBy(job, now) }));
  Object.assign(facts, { jobs: ranked.sort(costliestFirst), unchecked, daemon, now });
}

/** `wanted` is an incident to fetch even if it is older than those that are listed. */
export async function loadHistory(wanted) {
  if (Date.now() - historyRead.at < HISTORY_KEPT_MS && [historyRead.wanted, ""].includes(wanted)) return;
  const [{ incidents }, totals] = await Promise.all([fetchJson("incidents"), fetchJson("totals")]);
  if (wanted && !incidents.some((incident) => incidentId(incident) === wanted)) {
    const older = await fetchJson(`incidents/${wanted.split("/").map(encodeURIComponent).join("/")}`);
    if (older?.incident) incidents.push(older);
  }
  const all = incidents.map((incident) => ({ ...incident, lost: incident.wastedGpuSeconds, unchecked: [] }));
  Object.assign(facts, { incidents: all, totals });
  historyRead = { at: Date.now(), wanted };
}
