// Small pieces that several views use.

import { address } from "./address.js";
import { el } from "./dom.js";
import { hours } from "./format.js";

/** Keyed, so that text selected in one stays selected when another appears above it. */
export const section = (title, ...children) => el("section", { "data-key": title }, el("h3", title), children);

export const tile = (title, ...children) => el("div.tile", el("h2", title), children);

export const figure = (alarming, text, unit) =>
  el("p.big", el(alarming ? "strong.alarm" : "strong", text), el("span.sub", unit));

export const link = (choice, text, attributes) =>
  el("a", { href: address(choice), "data-here": "", ...attributes }, text);

export const cost = (lost) =>
  el(`span.figure.cost${lost ? "" : ".none"}`, { "data-unit": "GPU-h lost" }, lost ? hours(lost) : "–");

export function copyable(text, copied) {
  const attributes = { type: "button", "data-copy": text, "aria-label": `Copy ${text}` };
  return el("p.copyable", el("code", text), el("button", attributes, copied === text ? "Copied" : "Copy"));
}

/** A bar in parts. Each share is a class, an amount and a name. */
export function sharesBar(title, shares) {
  const present = shares.filter(([, amount]) => amount);
  const parts = present.map(([tone, amount, name]) =>
    el(`span.${tone}`, { style: `flex-grow: ${amount}`, title: name }),
  );
  return el(
    "div.shares",
    { role: "img", "aria-label": `${title}: ${present.map((share) => share[2]).join(", ")}` },
    parts,
  );
}
