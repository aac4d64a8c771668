import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from monitor.documents import DocumentError, read_documents, read_file

JOB = """\
# café
kind: Job
spec:
  tasks:
    - name: master
      replicas: 1
    - name: worker
      replicas: 8
"""
VALUE = {"kind": "Job", "spec": {"tasks": [{"name": "master", "replicas": 1}, {"name": "worker", "replicas": 8}]}}
WORKER_REPLICAS = ("spec", "tasks", 1, "replicas")


def read(text):
    return list(read_documents(text if isinstance(text, bytes) else text.encode(), "job.yaml"))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding_and_line_ending_gives_the_same_value_and_lines(encoding, newline):
    (document,) = read(JOB.replace("\n", newline).encode(encoding))
    assert document.value == VALUE
    assert document.line(WORKER_REPLICAS) == 8
    assert document.source_line(8) == "      replicas: 8"


def test_lines_count_from_the_top_of_the_file_in_later_documents():
    first, second = read(f"{JOB}---\n---\n\ufeff{JOB}")
    assert (first.line(WORKER_REPLICAS), second.line(WORKER_REPLICAS)) == (8, 18)


def test_an_absent_field_points_at_what_encloses_it():
    assert read(JOB)[0].line(("spec", "tasks", 1, "template", "spec")) == 7


def test_merged_keys_yield_to_written_ones_and_point_at_their_anchor():
    (document,) = read("base: &base\n  cpu: 1\n  gpu: 2\nworker:\n  cpu: 4\n  <<: *base\n")
    assert document.value["worker"] == {"cpu": 4, "gpu": 2}
    assert (document.line(("worker", "cpu")), document.line(("worker", "gpu"))) == (5, 3)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("yes", True),
        ("'yes'", "yes"),
        ("0644", 420),
        ("1e3", 1000.0),
        ("500m", "500m"),
        ("22:22", "22:22"),
        ("2026-01-05T10:00:41Z", "2026-01-05T10:00:41Z"),
        ("=", "="),
        ("!!str 8", "8"),
        (".inf", ".inf"),
    ],
)
def test_words_mean_what_they_mean_to_kubectl(written, value):
    assert read(f"on: {written}")[0].value == {"on": value}


def test_json_with_tabs_and_astral_characters_keeps_its_lines():
    text = json.dumps({"note": "🙂", **VALUE}, indent="\t")
    first, second = read(f"{text}\n{text}")
    assert first.value == second.value == {"note": "🙂", **VALUE}
    assert second.source_line(second.line(WORKER_REPLICAS)).strip() == '"replicas": 8'
    assert second.line() == text.count("\n") + 2


def test_lists_are_flattened_and_typed():
    (document,) = read("kind: List\nitems:\n- kind: Job\n- 7\n- apiVersion: v1\n  kind: PodList\n  items:\n  - a: b\n")
    assert [(item.value["kind"], item.line()) for item in document.objects()] == [("Job", 3), ("Pod", 8)]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "duplicate key 'a', first given on line 1"),
        ('{"a": 1,\n "a": 2}', 2, "duplicate key 'a'"),
        ("a:\n    b: 1\n  c: 2\n", 3, "check the indentation"),
        ("a:\n\tb: 1\n", 2, "indented with a tab"),
        ("a:\n\xa0\xa0b: 1\n", 2, "non-breaking spaces"),
        ("a: 1\nb: {{ .Values.b }}\n", 2, "unrendered template"),
        ("a: 1\n{{- if .Values.b }}\nb: 2\n{{- end }}\n", 2, "unrendered template"),
        ("a: 1\n{% if b %}\nb: 2\n", 2, "unrendered template"),
        ('a: 1\nb: "open\nc: 3\n', 2, "quoted scalar"),
        ("a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> other\n", 2, "merge conflict"),
        ("a: 1\nb:\xa02\nc: 3\n", 2, "non-breaking spaces"),
        ("```yaml\na: 1\n```\n", 1, "Markdown fence"),
        ('{"a": 1,\n\t// the next\n\t"b": 2}', 2, "// comment"),
        ("a: &a [*a]\n", 1, "no complete anchor"),
        ("a: 1\nb: \x00\n", 2, "not allowed"),
        ("a: 1\nb: \x80\n", 2, "not allowed"),
        pytest.param("[" * 100_000, 1, "100 levels deep", id="deep-yaml"),
        pytest.param('{"a":' * 200 + "1" + "}" * 200, 1, "100 levels deep", id="deep-json"),
        pytest.param(BOMB, 19, "aliases expand", id="alias-bomb"),
    ],
)
def test_a_broken_file_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(DocumentError) as raised:
        read(text)
    assert str(raised.value).startswith(f"job.yaml:{line}: ")
    assert cause in raised.value.cause


def test_documents_before_a_broken_one_are_still_read():
    documents = read_documents(f"{JOB}---\na: [".encode(), "job.yaml")
    assert next(documents).value == VALUE
    with pytest.raises(DocumentError):
        next(documents)


def test_missing_and_oversized_files_are_refused(tmp_path):
    with pytest.raises(DocumentError, match=r"absent\.yaml: no such file"):
        list(read_file(tmp_path / "absent.yaml"))
    (tmp_path / "big.yaml").write_bytes(b"#" * (2 << 20))
    with pytest.raises(DocumentError, match="limit of 1 MiB"):
        list(read_file(tmp_path / "big.yaml", max_bytes=1 << 20))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**40), 2**40) | st.text("abc é:-#\n'\""),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("abc", min_size=1), inner, max_size=3),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None)
@given(VALUES)
def test_whatever_is_dumped_is_read_back(value):
    assert (
        read(yaml.safe_dump({"value": value}))[0].value
        == read(json.dumps({"value": value}))[0].value
        == {"value": value}
    )


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.binary(max_size=30) | st.text("ab:-&*<[]{}\"'|>!%#,? \t\n", max_size=30).map(str.encode))
def test_any_bytes_give_documents_or_a_clear_error(data):
    try:
        assert all(item.line() >= 1 for document in read(data) for item in document.objects())
    except DocumentError as error:
        assert error.line >= 1
