// A searchable list of jobs or incidents, drawn a page at a time, whose rows open.

import { el } from "./dom.js";
import { whole } from "./format.js";

export const PAGE_SIZE = 50;

export function matching(entries, search, moreWords) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) return entries;
  return entries.filter((entry) => {
    const { namespace, kind, name, team, culprit, findings, pods = [], decision } = entry;
    const fields = [
      [`${namespace}/${name}`, `${kind}/${name}`, team, culprit?.pod, culprit?.node, decision.rule, moreWords(entry)],
      findings.map(({ code }) => code),
      pods.map((pod) => [pod.name, pod.node]),
    ];
    const text = fields.flat(2).join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export const who = ({ name, namespace, kind }) =>
  el("span.who", el("strong.name", name), el("span.sub", `${namespace} · ${kind}`));

export function listView(entries, view, { titles, idOf, keyOf, toneOf, row, panel }) {
  const isLinked = (entry) => view.linked.includes(idOf(entry));
  const linkedFirst = entries.toSorted((a, b) => isLinked(b) - isLinked(a));
  const hidden = entries.length - view.limit;
  const article = (entry) => {
    const open = view.open.has(idOf(entry));
    // Not a <button>, whose text cannot be selected.
    const attributes = { role: "button", tabindex: 0, "data-row": idOf(entry), "aria-expanded": open };
    return el(
      `article.job.${toneOf(entry)}`,
      { "data-key": keyOf(entry) },
      el("div.columns", attributes, row(entry)),
      open && panel(entry),
    );
  };
  return [
    el(
      "div.columns.heading",
      { "aria-hidden": "true" },
      titles.map((title) => el("span", title)),
    ),
    linkedFirst.slice(0, view.limit).map(article),
    hidden > 0 &&
      el("button.more", { type: "button", "data-key": "more", "data-more": "" }, `Show more (${whole(hidden)} left)`),
  ];
}
