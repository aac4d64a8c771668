import pytest

from monitor.config import Config, load_config, parse_config
from monitor.model.errors import UsageError
from monitor.model.report import Action, Confidence, Retry
from monitor.model.time import format_duration, parse_duration

FULL = """\
detect:
  stallTimeout: 1h30m
  stallFactor: "2.5"
policy:
  mode: enforce
  enforceNamespaces: [research, 2026]
  rules:
    - name: retry-stalls
      match: {codes: [training-stalled], confidence: suspected, retry: [yes, no, once], labels: {spot: true}}
      for: 5m
      action: restart
      then: terminate
"""


def test_values_arrive_typed_and_the_rest_keep_their_defaults():
    config = parse_config(FULL)
    (rule,) = config.policy.rules
    assert (config.detect.stall_timeout, config.detect.stall_factor, config.detect.launch_timeout) == (5400, 2.5, 600)
    assert config.policy.enforce_namespaces == ("research", "2026")
    assert (rule.for_, rule.action, rule.then, rule.max_restarts) == (300, Action.RESTART, Action.TERMINATE, 3)
    assert rule.match.confidence is Confidence.SUSPECTED
    assert rule.match.retry == (Retry.YES, Retry.NO, Retry.ONCE)
    assert rule.match.labels == {"spot": "true"}
    assert config.text == FULL


def test_no_file_an_empty_file_and_empty_sections_mean_the_defaults():
    assert load_config(None) == parse_config("# nothing yet\n") == Config()
    assert parse_config("detect:\npolicy:\n").policy == Config().policy


def test_one_value_may_stand_for_a_list():
    assert parse_config("policy: {enforceNamespaces: research}").policy.enforce_namespaces == ("research",)


def test_a_file_from_powershell_reads_the_same(tmp_path):
    (tmp_path / "config.yaml").write_bytes(FULL.replace("\n", "\r\n").encode("utf-16"))
    assert load_config(tmp_path / "config.yaml") == parse_config(FULL)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("stallTimeout", "stall_timeout", "2: detect.stall_timeout: unknown key; did you mean 'stallTimeout'?"),
        ("  mode: enforce", "  stallFactor: 2", "5: policy.stallFactor: unknown key; it belongs under detect"),
        ("1h30m", "600", "2: detect.stallTimeout: expected a duration with its unit"),
        ("1h30m", "-5m", "2: detect.stallTimeout: expected a duration"),
        ('"2.5"', "0.5", "3: detect.stallFactor: must be at least 1"),
        ('"2.5"', "nan", "3: detect.stallFactor: expected a number"),
        ("mode: enforce", "mode: enforced", "5: policy.mode: 'enforced' is not valid; did you mean 'enforce'?"),
        ("training-stalled", "training-stall", "9: policy.rules[0].match.codes[0]: 'training-stall' is not valid; did you mean 'training-stalled'?"),
        ("action: restart", "action: kill", "11: policy.rules[0].action: 'kill' is not valid; choose from none, restart, suspend, terminate"),
        ("then: terminate", "then: restart", "8: policy.rules[0]: 'then' follows the last restart"),
        ("then: terminate", "maxRestarts: true", "12: policy.rules[0].maxRestarts: expected a whole number"),
        ("policy:", "  signatures:\n    - {name: a, code: gpu-oom, pattern: '(?=x)'}\npolicy:", "5: detect.signatures[0]: the pattern is not valid RE2"),
        ("policy:", "  signatures:\n    - {name: a, code: gpu-oom}\npolicy:", "5: detect.signatures[0]: 'pattern' is required"),
        ("detect:", "version: 2\ndetect:", "1: version: must be at most 1"),
        ("detect:", "text: x\ndetect:", "1: text: unknown key"),
        ("policy:", "---\npolicy:", "5: a second document"),
    ],
)  # fmt: skip
def test_a_mistake_is_refused_with_its_line_and_the_nearest_valid_name(old, new, message):
    with pytest.raises(UsageError) as raised:
        parse_config(FULL.replace(old, new), "config.yaml")
    assert str(raised.value).startswith(f"config.yaml:{message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        # Read as "not given", each of these would widen what the policy may act on.
        ("policy:\n  enforceNamespaces:\n  # - research\n", "2: policy.enforceNamespaces: has no value"),
        ("policy:\n  rules:\n    - match:\n      action: terminate\n", "3: policy.rules[0].match: has no value"),
        ("policy:\n  rules:\n    - match: {codes: }\n", "3: policy.rules[0].match.codes: has no value"),
    ],
)
def test_a_restriction_left_blank_is_refused(text, message):
    with pytest.raises(UsageError) as raised:
        parse_config(text, "config.yaml")
    assert str(raised.value).startswith(f"config.yaml:{message}")


@pytest.mark.parametrize(("seconds", "text"), [(0, "0s"), (45, "45s"), (720, "12m"), (5400, "1h30m"), (187200, "2d4h")])
def test_durations_round_trip(seconds, text):
    assert (format_duration(seconds), parse_duration(text)) == (text, seconds)
