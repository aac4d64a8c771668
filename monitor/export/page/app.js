// Keep what the reader has chosen, refresh, and draw.

import { address, incidentId, jobId, readAddress } from "./address.js";
import { facts, loadHistory, loadJobs } from "./api.js";
import { daemonView, noticesView, offlineView, tabsView } from "./daemon.js";
import { show } from "./dom.js";
import { historyTab } from "./history.js";
import { jobsTab } from "./jobs.js";
import { PAGE_SIZE } from "./list.js";

const REFRESH_MS = 2000;
// Each refresh costs the daemon time in proportion to its jobs.
const REFRESH_MS_PER_JOB = 4;
const COPIED_MS = 1500;

// `linked` has the rows that the address named on arrival, which are listed first. It is `arriving` until they are found.
const view = { connected: true, arriving: true, limit: PAGE_SIZE, open: new Set(), linked: [], copied: "" };
let timer;

const part = (id) => document.getElementById(id);

function draw() {
  show(part("offline"), offlineView(facts, view.connected));
  show(part("tabs"), tabsView(view.view));
  show(part("daemon"), daemonView(facts.daemon, view.connected));
  const tab = facts.daemon && (view.view === "history" ? historyTab : jobsTab)(facts, view);
  show(part("notices"), noticesView(facts.daemon), tab?.notice);
  for (const id of ["overview", "filters", "list", "unchecked"]) show(part(id), tab?.[id]);
  const failing = facts.jobs.filter(({ standing }) => standing === "failing").length;
  document.title = failing ? `${failing} failing · jobwarden` : "jobwarden";
}

/** A link to a job that has gone leads to its latest incident. */
async function followLink() {
  // kubectl takes a kind in any case, and so do we.
  const spelt = facts.jobs.map(jobId).find((id) => id.toLowerCase() === view.job.toLowerCase());
  view.job = spelt ?? view.job;
  if (!view.job || facts.jobs.some((job) => jobId(job) === view.job) || !facts.daemon.ready) return;
  await loadHistory("");
  const latest = facts.incidents.find((incident) => jobId(incident).toLowerCase() === view.job.toLowerCase());
  if (!latest) return;
  Object.assign(view, { view: "history", job: "", incident: incidentId(latest) });
  history.replaceState(null, "", address(view));
}

function openOnArrival() {
  const isNamed = (job) => view.view === "jobs" && [job.name, `${job.namespace}/${job.name}`].includes(view.q.trim());
  const addressed = view.incident || view.job;
  view.linked = addressed ? [addressed] : facts.jobs.filter(isNamed).map(jobId);
  const worst = address(view) === "./" && facts.jobs.find(({ standing }) => standing === "failing");
  view.open = new Set(worst ? [jobId(worst)] : view.linked);
  view.arriving = !facts.daemon.ready;
  draw();
  if (view.linked.length)
    document.querySelector("[aria-expanded=true]")?.parentNode.scrollIntoView({ block: "nearest" });
}

async function load() {
  await loadJobs();
  if (view.arriving) await followLink();
  const stoppedIsOpen = facts.jobs.some((job) => job.stoppedFor && (view.arriving || view.open.has(jobId(job))));
  if (view.view === "history" || stoppedIsOpen) await loadHistory(view.incident);
}

async function refresh() {
  view.connected = await load().then(
    () => true,
    () => false,
  );
  clearTimeout(timer);
  timer = setTimeout(refreshWhenVisible, REFRESH_MS + REFRESH_MS_PER_JOB * facts.jobs.length);
  if (view.arriving && facts.daemon) openOnArrival();
  else draw();
}

function refreshWhenVisible() {
  if (document.hidden) document.addEventListener("visibilitychange", refreshWhenVisible, { once: true });
  else refresh();
}

function arrive() {
  Object.assign(view, readAddress(), { arriving: true, limit: PAGE_SIZE });
  part("search").value = view.q;
  refresh();
}

function choose(change) {
  Object.assign(view, { arriving: false }, change);
  history.replaceState(null, "", address(view));
  draw();
}

const narrow = (change) => choose({ ...change, job: "", incident: "", linked: [], limit: PAGE_SIZE });

function toggle(id) {
  const key = view.view === "history" ? "incident" : "job";
  if (!view.open.delete(id)) view.open.add(id);
  choose(view.open.has(id) || view[key] === id ? { [key]: view.open.has(id) ? id : "" } : {});
}

async function copy(button) {
  // There is no clipboard on a plain http address other than localhost, and the selection serves there.
  getSelection().selectAllChildren(button.previousSibling);
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(button.dataset.copy);
  choose({ copied: button.dataset.copy });
  setTimeout(() => choose({ copied: "" }), COPIED_MS);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[data-here], button, [data-row]");
  if (!control) return;
  const { row, verdict, by } = control.dataset;
  const selecting = !getSelection().isCollapsed && getSelection().containsNode(control, true);
  if (row && !selecting) toggle(row);
  else if (verdict) narrow({ verdict });
  else if (by) choose({ by });
  else if ("copy" in control.dataset) copy(control);
  else if ("more" in control.dataset) choose({ limit: view.limit + 2 * PAGE_SIZE });
  else if ("here" in control.dataset && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    history.pushState(null, "", control.href);
    arrive();
  }
});
document.addEventListener("keydown", (event) => {
  if (!event.target.dataset.row || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  toggle(event.target.dataset.row);
});
part("filters").addEventListener("change", ({ target }) => narrow({ policy: target.value }));
part("search").addEventListener("input", ({ target }) => narrow({ q: target.value }));
addEventListener("popstate", arrive);
arrive();
