// Numbers and times as people read them. Times are Unix seconds.

import { el } from "./dom.js";

const UNITS = [
  ["d", 86400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
];
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const TENTHS = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const SIGNIFICANT = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });
const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
const DATED = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "long", hourCycle: "h23" });

export const seconds = (time) => (time ? Date.parse(time) / 1000 : null);
export const whole = (number) => WHOLE.format(number);
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export function hours(gpuSeconds) {
  if (gpuSeconds < 360) return gpuSeconds > 0 ? "<0.1" : "0";
  return (gpuSeconds < 360000 ? TENTHS : WHOLE).format(gpuSeconds / 3600);
}

export function duration(length) {
  const index = UNITS.findIndex(([, size]) => length >= size);
  if (index < 0) return "0s";
  const [[unit, size], [minorUnit, minorSize] = []] = UNITS.slice(index);
  const minor = minorUnit ? Math.floor((length % size) / minorSize) : 0;
  return `${Math.floor(length / size)}${unit}${minor ? ` ${minor}${minorUnit}` : ""}`;
}

export function pace(stepsPerSecond) {
  if (stepsPerSecond >= 2) return `${SIGNIFICANT.format(stepsPerSecond)} steps/s`;
  return `${SIGNIFICANT.format(1 / stepsPerSecond)} s/step`;
}

/** The reader's local time, with the day unless it is today. */
export function clock(at, now) {
  const day = DAY.format(at * 1000);
  return `${day === DAY.format(now * 1000) ? "" : `${day} `}${TIME.format(at * 1000)}`;
}

export const dated = (at) => DATED.format(at * 1000);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Our own sentences, in which `backticks` mark code. */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? el("code", part) : part));
}
