"""The job's own values of the settings that its help advises it to change."""

from collections import defaultdict
from collections.abc import Iterator

from monitor.diagnosis.help.wordings import load, search
from monitor.diagnosis.state.facts import Facts
from monitor.model.objects import Container
from monitor.model.patterns import lazy_pattern

_LONGEST_COMMAND = 20_000
_LONGEST_VALUE = 80
_MOST_OPTIONS = 4
_VARIABLE = lazy_pattern(r"\b(?:NCCL|GLOO|FI|UCX|NVSHMEM|PYTORCH|VLLM|CUDA)_[A-Z0-9_]+\b")
_OPTION = lazy_pattern(
    r"""(?<![^\s"'])\+{0,2}(?P<name>--[A-Za-z][\w.-]{0,100}+|[A-Za-z][\w.]{0,100}+(?==))(?:=| (?!-))["']?"""
    r"""(?P<value>[^\s"';]*+)"""
)
_QUOTABLE = lazy_pattern(r"\d[\d.e+-]{0,15}|[Tt]rue|[Ff]alse")
_COMMENT = lazy_pattern(r"(?<!\S)#.*")


def command_of(facts: Facts) -> str:
    leader = facts.leader.pod.spec.main_container if facts.leader else None
    return " ".join((*leader.command, *leader.args))[:_LONGEST_COMMAND] if leader else ""


def settings_for(advice: str, container: Container | None, facts: Facts) -> str:
    """Advice to set something reads differently to someone who has, and a command may have a hundred options."""
    given = [*_variables(advice, container), *_options(advice, command_of(facts))[:_MOST_OPTIONS]]
    return f"The job now sets {', '.join(given[:-1])}{' and ' * (len(given) > 1)}{given[-1]}." if given else ""


def _variables(advice: str, container: Container | None) -> Iterator[str]:
    named = set(_VARIABLE.findall(advice))
    for name, value in dict(container.env if container else ()).items():
        if name in named and value and len(value) < _LONGEST_VALUE:
            yield f"{name}={value}"


def _options(advice: str, command: str) -> list[str]:
    """Only numbers and switches of known kinds, so none can be a secret. Values that differ may be of two programs."""
    values = defaultdict(set)
    for found in _OPTION.finditer(_COMMENT.sub("", command)):
        values[found["name"]].add(found["value"])
    options = {name: value for name, (value, *others) in values.items() if not others and _QUOTABLE.fullmatch(value)}
    knobs = (knob for knob in load().knobs if options and search(knob.advice, advice) is not None)
    names = (name for knob in knobs for name in options if search(knob.option, _plain(name)) is not None)
    return [f"{name}={options[name]}" for name in dict.fromkeys(names)]


def _plain(option: str) -> str:
    return option.rpartition(".")[2].lstrip("-").replace("-", "_").lower()
