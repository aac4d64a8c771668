// What is true of the daemon itself: its mode, and reasons not to trust the page.

import { el } from "./dom.js";
import { dated, prose } from "./format.js";
import { link } from "./parts.js";

const MODES = { observe: "Observing: no job is touched", enforce: "Enforcing the policy" };

export const notice = (tone, claim, more) => el(`p.notice.${tone}`, el("strong", claim), " ", prose(more));

export function tabsView(chosen) {
  return Object.entries({ jobs: "Jobs", history: "History" }).map(([view, title]) =>
    link({ view }, title, { "aria-current": view === chosen ? "page" : null }),
  );
}

export function daemonView(daemon, connected) {
  return [
    daemon && el(`span.mode.${daemon.mode}`, MODES[daemon.mode]),
    el(`span.link.${connected ? "healthy" : "failing"}`, connected ? "Live" : "Offline"),
  ];
}

export function offlineView({ daemon, now }, connected) {
  const shown = daemon ? ` This is how things stood on ${dated(now)}.` : "";
  return !connected && notice("failing", "The daemon does not answer.", `Trying again.${shown}`);
}

export function noticesView(daemon) {
  if (!daemon) return null;
  return [
    daemon.breakerOpen &&
      notice(
        "failing",
        "The breaker is open.",
        "Many jobs stopped together, so no action is taken until `jobwarden breaker reset`.",
      ),
    daemon.blind &&
      notice("failing", "The cluster cannot be seen.", "Verdicts may be out of date, and no action is taken."),
    !daemon.configValid &&
      notice(
        "degraded",
        "A changed configuration was refused.",
        "The one before it is still in force; the daemon's log says why.",
      ),
    !daemon.ready && notice("unknown", "Still reading the cluster.", "Some jobs are not shown yet."),
    daemon.shards > 1 &&
      notice("unknown", `This is shard ${daemon.shard}, one of ${daemon.shards}.`, "Each shard shows its own jobs."),
  ];
}
