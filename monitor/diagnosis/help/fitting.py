"""Put a root cause's help together: the remedy, the error's own offer, where it happened, and what the job has set."""

from msgspec.structs import replace

from monitor.diagnosis.cause import Cause, Tier
from monitor.diagnosis.causes.repeats import is_hopeless
from monitor.diagnosis.help.account import account
from monitor.diagnosis.help.circumstances import Circumstances
from monitor.diagnosis.help.settings import settings_for
from monitor.diagnosis.help.wordings import Remedy, remedies_for
from monitor.diagnosis.situation import Situation
from monitor.model.codes import CODES, Trait
from monitor.model.patterns import lazy_pattern
from monitor.model.report import Finding, Retry

_ILLEGAL_INSTRUCTION = lazy_pattern(r"Illegal instruction|SIGILL")
_THE_NODE = lazy_pattern(r"\bth(?:is|at) node\b")
_SETTING = lazy_pattern(r"\w+[_=]\w+|--\w[\w-]+|`[^`]+`|pip3? install")


def fitted(situation: Situation, findings: list[Finding]) -> list[Finding]:
    if not findings:
        return findings
    root, *others = findings
    case = Circumstances(root, situation)
    remedy, wording = _remedy(case)
    retry = _retry_after(remedy, case) if remedy else None
    if _ends_every_run(root, situation):
        retry = Retry.NO
    elif (retry or root.retry) is Retry.YES and (_has_been_retried(case) or _may_be_its_set_up(case)):
        retry = Retry.ONCE
    if retry:
        root = replace(root, retry=retry)
        others = [replace(each, retry=retry) if _follows_its_cause(each) else each for each in others]
    fix = wording or root.fix
    if node := case.names.get("node"):
        fix = _THE_NODE.sub(lambda _: f"node {node}", fix)
    settings = settings_for(fix, case.container, case.facts)
    fix = _led_by_its_activity(_quoting_the_exception(fix, case), remedy, case)
    facts = "" if _is_an_administrators(case) else account(fix, case)
    if more := [each for each in (_offer(fix, case), settings, facts, _extent(fix, case)) if each]:
        fix = " ".join((fix.rstrip(".") + ".", *more))
    return [replace(root, own_help="" if fix == root.help else fix), *others]


def _remedy(case: Circumstances) -> tuple[Remedy | None, str]:
    """The first that applies. An administrator's signature, and a fault in the manifest, keep their own help."""
    remedies = () if _is_an_administrators(case) or case.root.path else remedies_for(case.root.code)
    return next(((remedy, wording) for remedy in remedies if (wording := case.wording_of(remedy))), (None, ""))


def _retry_after(remedy: Remedy, case: Circumstances) -> Retry | None:
    if remedy.race:
        return Retry.ONCE if case.root.retry is Retry.NO else None
    has_worked = case.facts.has_ever_stepped and not remedy.despite_steps
    return None if has_worked or case.root.retry in (Retry.NO, Retry.WAIT) else remedy.retry


def _is_an_administrators(case: Circumstances) -> bool:
    return case.hit is not None and any(each.name == case.hit.signature for each in case.facts.settings.signatures)


def _quoting_the_exception(fix: str, case: Circumstances) -> str:
    error = case.names.get("error")
    what = "the job is still up, and has raised" if "running" in case.holding else "the program stopped on"
    return f'{what} "{error}": {fix}' if error and "unknown" in case.holding else fix


def _led_by_its_activity(fix: str, remedy: Remedy | None, case: Circumstances) -> str:
    """Unless the remedy has drawn on the same lines, or a probe knows better."""
    stalled = CODES[case.root.code].has(Trait.STALL)
    informed = remedy and ("saving" in remedy.when or (stalled and (remedy.said or remedy.near)))
    if case.activity is None or informed or _is_an_administrators(case) or (stalled and case.root.culprit):
        return fix
    activity, sign = case.activity
    lead = activity.leads.get("stall" if stalled else case.root.code)
    return f"{sign}, so start there: {lead}. Otherwise: {fix}" if lead else fix


def _offer(fix: str, case: Circumstances) -> str:
    """Beside a wording of ours, only one that names a setting which ours does not."""
    offer = case.names.get("offer", "")
    if not offer or offer in fix:
        return ""
    is_news = "unknown" in case.holding or any(each.strip("`-") not in fix for each in _SETTING.findall(offer))
    return f'Its own advice is: "{offer}"' if is_news else ""


def _extent(fix: str, case: Circumstances) -> str:
    """What the job's other nodes and earlier runs rule out."""
    names, code = case.names, CODES[case.root.code]
    if "every-node" in case.holding and case.root.retry is Retry.ELSEWHERE and " nodes show it" not in fix:
        shared = (
            "their fabric, or a fault that spread from one" if "stepped" in case.holding else "image, driver, set-up"
        )
        return f"Each of its {names['nodes']} nodes shows it, so look first at what they share: {shared}."
    if (
        _has_been_retried(case)
        and code.has(Trait.UNREACHABLE)
        and case.root.retry is Retry.ONCE
        and "exited" not in fix
    ):
        return f"It has exited {names['exits']} times in a row, so waiting alone is unlikely to mend it."
    return ""


def _has_been_retried(case: Circumstances) -> bool:
    """The kubelet has made the few tries. New pods are still worth one."""
    lasts = case.root.proof is not None and not CODES[case.root.code].has(Trait.MAY_PASS)
    return lasts and "exits" in case.names and "stepped" not in case.holding


def _may_be_its_set_up(case: Circumstances) -> bool:
    """Traffic that has never flowed is more often set up wrongly than held up by chance."""
    code, holding = case.root.code, case.holding
    nobody_is_late = code == "rendezvous-failure" and "every-node" in holding and "ray" not in holding
    return (nobody_is_late or code in ("network-failure", "collective-timeout")) and "stepped" not in holding


def _ends_every_run(root: Finding, situation: Situation) -> bool:
    """The kubelet has made the retry already. Whoever holds a port may yet let go of it."""
    cause, loop = situation.failures.root, situation.loop
    if root.retry not in (Retry.YES, Retry.ONCE) or root.proof is None or loop is None or cause is None:
        return False
    direct = cause.code == root.code and cause.tier is Tier.DIRECT and cause.hit is not None
    may_pass = CODES[root.code].has(Trait.MAY_PASS) or root.code == "port-in-use"
    return direct and not (may_pass or _may_be_its_node(cause, situation)) and is_hopeless(loop, situation.failures)


def _may_be_its_node(cause: Cause, situation: Situation) -> bool:
    """A container restarts on the same CPU and GPU, so an error of theirs that no peer shares may pass elsewhere."""
    of_a_processor = cause.code == "cuda-error" or any(_ILLEGAL_INSTRUCTION.search(e.text) for e in cause.evidence)
    pods = {each.pod.uid for each in situation.failures.causes if each.pod and each.code == cause.code}
    return of_a_processor and len(pods) == 1


def _follows_its_cause(each: Finding) -> bool:
    return CODES[each.code].retry_by_cause or CODES[each.code].has(Trait.STALL)
