// Fetch the report, keep what the reader has chosen, and draw.

import { el, show } from "./dom.js";
import { seconds, whole } from "./format.js";
import { jobsHeading, jobView } from "./job.js";
import { daemonView, filtersView, noticesView, overviewView, uncheckedView, VERDICTS } from "./overview.js";

const PAGE_SIZE = 50;
const REFRESH_MS = 2000;
// Each refresh costs the daemon time in proportion to its jobs.
const REFRESH_MS_PER_JOB = 4;
const TIMEOUT_MS = 15000;

const facts = { jobs: [], unchecked: [], daemon: null, now: 0, codes: new Map() };
const view = { connected: true, verdict: "all", search: "", limit: PAGE_SIZE, open: new Set(), touched: false };

const part = (id) => document.getElementById(id);

async function fetchJson(path) {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** A job's loss is as of its last diagnosis, which may be some time ago. */
function lostBy(job, now) {
  return Math.max(job.wastedGpuSeconds, job.wastingSince ? job.gpus * (now - seconds(job.wastingSince)) : 0);
}

const stillCosts = (job) => job.verdict === "failing" && job.holdsResources;

function costliestFirst(a, b) {
  return (
    stillCosts(b) - stillCosts(a) ||
    b.lost - a.lost ||
    VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) ||
    b.gpus - a.gpus ||
    a.namespace.localeCompare(b.namespace) ||
    a.name.localeCompare(b.name)
  );
}

async function load() {
  if (!facts.codes.size) {
    const { codes } = await fetchJson("api/v1/codes");
    facts.codes = new Map(codes.map((entry) => [entry.code, entry]));
  }
  const { at, jobs, unchecked, daemon } = await fetchJson("api/v1/jobs");
  const now = seconds(at);
  const ranked = jobs.map((job) => ({ ...job, lost: lostBy(job, now) })).sort(costliestFirst);
  Object.assign(facts, { jobs: ranked, unchecked, daemon, now });
  if (!view.touched && ranked[0]?.verdict === "failing") {
    view.open.add(ranked[0].uid);
    view.touched = true;
  }
}

function chosenJobs() {
  const words = view.search.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (job) => {
    const codes = job.findings.map(({ code }) => code);
    const fields = [`${job.namespace}/${job.name}`, job.kind, job.team, job.culprit?.pod, job.culprit?.node, ...codes];
    const text = fields.join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return facts.jobs.filter((job) => ["all", job.verdict].includes(view.verdict) && matches(job));
}

function jobsView() {
  const jobs = chosenJobs();
  if (!jobs.length)
    return el("p.nothing", facts.jobs.length ? "No job matches." : "Training jobs appear here as they are created.");
  const hidden = jobs.length - view.limit;
  return [
    jobsHeading(),
    jobs.slice(0, view.limit).map((job) => jobView(job, view.open.has(job.uid), facts)),
    hidden > 0 && el("button.more", { type: "button", "data-key": "more" }, `Show more (${whole(hidden)} left)`),
  ];
}

function draw() {
  show(part("daemon"), daemonView(facts.daemon, view.connected));
  show(part("notices"), noticesView(facts, view.connected));
  if (!facts.daemon) return;
  const complete = view.connected && facts.daemon.ready && !facts.daemon.blind && !facts.unchecked.length;
  show(part("overview"), overviewView(facts.jobs, complete));
  show(part("filters"), filtersView(facts.jobs, view.verdict));
  show(part("jobs"), jobsView());
  show(part("unchecked"), uncheckedView(facts.unchecked));
  const failing = facts.jobs.filter(({ verdict }) => verdict === "failing").length;
  document.title = failing ? `${failing} failing · jobwarden` : "jobwarden";
}

async function refresh() {
  view.connected = await load().then(
    () => true,
    () => false,
  );
  setTimeout(refreshWhenVisible, REFRESH_MS + REFRESH_MS_PER_JOB * facts.jobs.length);
  draw();
}

function refreshWhenVisible() {
  if (document.hidden) document.addEventListener("visibilitychange", refreshWhenVisible, { once: true });
  else refresh();
}

function choose(change) {
  Object.assign(view, { touched: true }, change);
  draw();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { job, verdict } = button.dataset;
  if (job && !view.open.delete(job)) view.open.add(job);
  if (verdict) choose({ verdict, limit: PAGE_SIZE });
  else choose(job ? {} : { limit: view.limit + 2 * PAGE_SIZE });
});
part("search").addEventListener("input", ({ target }) => choose({ search: target.value, limit: PAGE_SIZE }));

view.search = part("search").value = new URLSearchParams(location.search).get("q") ?? "";
refresh();
