// What a probe saw in a job: the groups of ranks, and the stack of the one that the others wait for.

import { el } from "./dom.js";
import { clock, counted, duration, seconds } from "./format.js";
import { section } from "./parts.js";

const FEW = 3;
const OUTCOMES = { stuck: "No rank can go on", works: "The job is at work", unsettled: "Not proven" };

export function inspectionView({ outcome, at, seconds: length, summary, groups, whyUnsettled }, { now }) {
  // Where all do the same, their common stack is the one to read.
  const shown = groups.find(({ odd }) => odd) ?? groups[0];
  return section(
    "Inside the job",
    el("p", summary),
    el(
      "p.sub",
      `${OUTCOMES[outcome]}${whyUnsettled ? `: ${whyUnsettled}` : ""}.`,
      ` Probed for ${duration(length)}, until ${clock(seconds(at), now)}.`,
    ),
    el("ul.groups", groups.map(groupView)),
    shown?.stack.length > 0 && stackView(shown),
  );
}

const firstFew = (names, count) =>
  names.length > 0 && `${names.slice(0, FEW).join(", ")}${count > Math.min(names.length, FEW) ? ", …" : ""}`;

function groupView({ count, doing, ranks, pods, odd }) {
  const members = [firstFew(ranks, count), firstFew(pods, pods.length)].filter(Boolean).join(" in ");
  return el(
    odd ? "li.odd" : "li",
    el("strong", counted(count, "rank")),
    el("span", el("span", doing), " ", el("span.sub", members)),
  );
}

function stackView({ ranks, pods, stack }) {
  const whose = ranks.length ? `rank ${ranks[0]}` : (pods[0] ?? "the first rank");
  const frame = (each) => el("div.quote", el("samp", each.function, " ", el("span.path", `${each.file}:${each.line}`)));
  return el("div.evidence.stack", el("div.source", `stack of ${whose}, innermost first`), stack.map(frame));
}
