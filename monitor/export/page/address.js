// What the reader has chosen, as the page's address. Every view can be linked to.

const DEFAULTS = { view: "jobs", job: "", incident: "", q: "", verdict: "all", policy: "any", by: "cause" };

export const jobId = ({ namespace, kind, name }) => `${namespace}/${kind}/${name}`;
export const incidentId = ({ namespace, incident }) => `${namespace}/${incident}`;

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const choice = Object.fromEntries(Object.entries(DEFAULTS).map(([key, usual]) => [key, query.get(key) ?? usual]));
  return { ...choice, view: choice.incident || choice.view === "history" ? "history" : "jobs" };
}

export function address(choice) {
  const implied = choice.incident ? { ...DEFAULTS, view: "history" } : DEFAULTS;
  const chosen = Object.keys(DEFAULTS).filter((key) => key in choice && choice[key] !== implied[key]);
  const query = new URLSearchParams(chosen.map((key) => [key, choice[key]]));
  return chosen.length ? `?${query.toString().replaceAll("%2F", "/")}` : "./";
}
