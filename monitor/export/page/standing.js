// A verdict as its reader needs it: a suspicion is not a failure, and a job that we stopped is not healthy.

export const STANDINGS = ["failing", "suspected", "stopped", "degraded", "unknown", "healthy"];

export const causeOf = (job) => job.findings.find(({ code }) => code === (job.rootCause ?? job.stoppedFor));

export const isSuspicion = (finding) => finding?.severity === "error" && finding.confidence === "suspected";

export const isSuspected = (job) => job.findings.some(isSuspicion) && !job.findings.some(({ proof }) => proof);

export function standingOf(job) {
  if (job.stoppedFor) return "stopped";
  return job.verdict === "failing" && isSuspected(job) ? "suspected" : job.verdict;
}
