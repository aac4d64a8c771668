"""`jobwarden check`, as its users run it."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from monitor.cli.main import main
from tests.check.written import batch_job, manifest, mpi_job, torch_runtime, train_job

JOB = """\
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: resnet
  namespace: ml
spec:
  slotsPerWorker: 4
  launcherCreationPolicy: WaitForWorkersReady
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
            - name: launcher
              command: [bash, -c]
              args:
                - |
                  # was: mpirun -np 8
                  mpirun --bind-to none \\
                    -np 16 \\
                    python train.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
            - name: worker
              resources: {limits: {cpu: "4"}}
"""
SCRIPT = JOB[JOB.index("- |") : JOB.index("    Worker:")]
TEXT = """\
error[not-enough-slots]: 2 workers × 4 slots = 8, but -np 16
  --> job.yaml:20:21, MPIJob ml/resnet
19 | mpirun --bind-to none \\
20 |   -np 16 \\
   |   ^^^^^^
21 |   python train.py
   = help: lower -np to 8, add workers, or give each 8 slots

1 training job in 1 file: 1 error
"""
CONFIG_MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: other}\n"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Write the files, and give the exit status and both streams."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(files, *words):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["check", *(words or files)]), *capsys.readouterr()

    return run


def found(output):
    return [
        (each["file"], each["line"], each["code"]) for job in json.loads(output)["jobs"] for each in job["findings"]
    ]


def annotated(value):
    return JOB.replace("  namespace: ml\n", f"  annotations: {{jobwarden.io/check-ignore: '{value}'}}\n")


def test_text_points_into_the_script(check):
    assert check({"job.yaml": JOB}) == (1, TEXT, "")


@pytest.mark.parametrize(
    "script",
    [
        "- >-\n" + " " * 18 + "echo -np;\n" + " " * 18 + "mpirun\n" + " " * 18 + "-np 16 t\n",
        "- 'echo -np\n\n" + " " * 18 + "mpirun\n" + " " * 18 + "-np 16 t'\n",
        '- "echo \\"-np é\\"\\nmpirun\n' + " " * 18 + '-np 16 t"\n',
    ],
    ids=["folded", "single-quoted", "double-quoted"],
)
def test_the_line_is_right_in_every_style_of_string(check, script):
    text = JOB.replace(SCRIPT, script)
    line = text[: text.index("-np 16")].count("\n") + 1
    assert found(check({"j.yaml": text}, "j.yaml", "-o", "json")[1]) == [("j.yaml", line, "not-enough-slots")]


def test_json(check):
    status, output, _ = check({"job.yaml": JOB}, "job.yaml", "-o", "json")
    report = json.loads(output)
    (job,) = report["jobs"]
    assert (status, report["schema"], report["unchecked"]) == (1, 1, [])
    assert (job["kind"], job["namespace"], job["name"]) == ("MPIJob", "ml", "resnet")
    expected = {"code": "not-enough-slots", "severity": "error", "retry": "no", "file": "job.yaml", "line": 20}
    assert expected.items() <= job["findings"][0].items()


def test_github_annotations_are_escaped(check):
    files = {"a,b:100%.yaml": JOB.replace("name: resnet", 'name: "x\\n::error::y"'), "bad.yaml": "a: [\n"}
    status, output, _ = check(files, *files, "-o", "github")
    broken, *findings, summary = output.splitlines()
    assert status == 2
    assert broken.startswith("::error file=bad.yaml,line=")
    assert all(line.startswith("::error file=a%2Cb%3A100%25.yaml,") and line.count("::") == 2 for line in findings[-1:])
    assert findings[-1].endswith("but -np 16%0Ahelp: lower -np to 8, add workers, or give each 8 slots")
    assert not any(line.startswith("::error::") for line in findings)
    assert summary.startswith("1 training job in 2 files")


def test_a_manifest_cannot_act_on_the_terminal(check):
    output = check({"j.yaml": JOB.replace("name: resnet", 'name: "a\\e[2J"').replace("train.py", "\u202etrain.py")})[1]
    assert "-np 16" in output
    assert "\x1b" not in output
    assert "\u202e" not in output


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + JOB,
        JOB.encode("utf-16"),
        JOB.replace("\n", "\r\n"),
        JOB.replace("slotsPerWorker: 4", "slotsPerWorker: &n 4").replace('cpu: "4"', "cpu: *n"),
        JOB.replace('"4"', "4000m") + "---\n" + CONFIG_MAP + "---\n",
    ],
    ids=["BOM", "UTF-16", "CRLF", "anchors", "other resources"],
)
def test_a_file_as_people_save_it_reads_the_same(check, content):
    assert check({"job.yaml": content}) == (1, TEXT, "")


@pytest.mark.parametrize("wrap", [lambda job: job, lambda job: {"apiVersion": "v1", "kind": "List", "items": [job]}])
def test_json_and_lists(check, wrap):
    text = json.dumps(wrap(yaml.safe_load(JOB)), indent=2)
    line = text[: text.index("-np 16")].count("\n") + 1
    assert found(check({"j.json": text}, "j.json", "-o", "json")[1]) == [("j.json", line, "not-enough-slots")]


def test_helm_output_on_standard_input_names_its_template(check, monkeypatch):
    rendered = f"---\n# Source: c/templates/map.yaml\n{CONFIG_MAP}---\n# Source: c/templates/job.yaml\n{JOB}"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(rendered.encode())))
    assert "--> <stdin>:27:21, MPIJob ml/resnet, rendered from c/templates/job.yaml" in check({}, "-")[1]


def test_a_folder_is_searched_but_not_its_hidden_parts_or_chart_templates(check):
    files = {"a/b/j.yml": JOB, "a/.git/j.yaml": JOB, "a/j.txt": JOB, "a/c/Chart.yaml": "", "a/c/templates/j.yaml": "{{"}
    status, output, _ = check(files, "a", "a/b/j.yml", "-o", "json")
    assert (status, found(output)) == (1, [("a/b/j.yml", 20, "not-enough-slots")])
    assert "helm template a/c" in json.loads(output)["unchecked"][0]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (JOB.replace("    Worker:", "     Worker:"), "bad.yaml:22: not valid YAML"),
        (JOB.replace("replicas: 2", "replicas: {{ .Values.workers }}"), "bad.yaml:23: an unrendered template"),
        (JOB.replace("  namespace: ml", "  name: again"), "bad.yaml:5: "),
        (None, "bad.yaml: no such file"),
    ],
)
def test_a_broken_file_is_named_and_the_others_are_checked(check, content, error):
    files = {"job.yaml": JOB} | ({"bad.yaml": content} if content else {})
    status, output, errors = check(files, "bad.yaml", "job.yaml")
    assert status == 2
    assert errors.startswith(f"jobwarden: {error}")
    assert "error[not-enough-slots]" in output


def test_a_missing_api_version_is_said_and_the_job_still_checked(check):
    output = check({"j.yaml": JOB.partition("\n")[2]})[1]
    assert "no apiVersion" in output
    assert "error[not-enough-slots]" in output


@pytest.mark.parametrize(
    ("old", "new"), [("MPIJob", "MpiJob"), ("MPIJob", "MPI-Jobs"), ("kubeflow.org/", "kubeflow.io/")]
)
def test_a_job_that_is_not_recognised_is_not_passed_in_silence(check, old, new):
    assert "not checked:\n  j.yaml:2: " in check({"j.yaml": JOB.replace(old, new)})[1]


def test_other_resources_are_no_fault(check):
    assert check({"map.yaml": CONFIG_MAP}) == (0, "No training jobs in 1 file\n", "")


def test_a_runtime_in_another_file_is_used(check):
    job = yaml.safe_dump(train_job(numNodes=2, command=["torchrun", "--nnodes=3", "t.py"]))
    output = check({"job.yaml": job, "runtime.yaml": yaml.safe_dump(torch_runtime())})[1]
    assert "error[world-size-mismatch]" in output
    assert "not checked" not in output


def test_an_annotation_silences_one_code_on_one_job(check):
    status, output, _ = check({"a.yaml": annotated("idle-resources, not-enough-slots")})
    assert (status, output) == (0, "1 training job in 1 file: no findings; 1 silenced\n")
    assert len(found(check({"b.yaml": JOB}, "a.yaml", "b.yaml", "-o", "json")[1])) == 1


def test_a_misspelt_code_silences_nothing_and_is_pointed_out(check):
    status, output, _ = check({"a.yaml": annotated("not-enough-slot")})
    assert status == 1
    assert "did you mean not-enough-slots?" in output


@pytest.mark.parametrize("output", ["text", "json", "github"])
def test_a_command_past_a_limit_says_which_and_fails_when_strict(check, output):
    files = {"j.yaml": yaml.safe_dump(mpi_job("a | " * 1001 + "a\nmpirun -np 9 t"))}
    assert check(files)[0] == 0
    status, printed, _ = check(files, "j.yaml", "--strict", "-o", output)
    assert (status, "launcher: its command is past the limit of 1,000 pipes" in printed) == (1, True)


@pytest.mark.parametrize(
    ("before", "written", "line"),
    [
        ("  namespace: ml\n", "  labels:\n    jobwarden.io/policy: off\n", 6),
        ("  namespace: ml\n", "  annotations:\n    jobwarden.io/polcy: 'off'\n", 6),
        ("  namespace: ml\n", "  annotations:\n    jobwarden.io/hold-until: tomorrow\n", 6),
        ("        spec:\n", "        metadata: {annotations: {jobwarden.io/policy: 'off'}}\n", 12),
    ],
)
def test_a_near_miss_at_opting_out_is_named_with_its_line(check, before, written, line):
    text = JOB.replace("-np 16", "-np 8").replace(before, written + before, 1)
    status, output, _ = check({"j.yaml": text}, "j.yaml", "-o", "json", "--strict")
    assert (status, found(output)) == (1, [("j.yaml", line, "invalid-spec")])
    assert "jobwarden.io/" in json.loads(output)["jobs"][0]["findings"][0]["message"]


def test_a_warning_fails_only_when_strict(check):
    files = {"j.yaml": yaml.safe_dump(mpi_job("mpirun -np 1 t"))}
    assert (check(files)[0], check(files, "j.yaml", "--strict")[0]) == (0, 1)


@pytest.mark.parametrize(
    ("content", "loaded"),
    [(JOB.replace("-np 16", "-np 8"), ["tree_sitter"]), (yaml.safe_dump(mpi_job("mpirun t")), [])],
)
def test_no_client_or_server_is_loaded_and_the_shell_grammar_only_for_a_script(content, loaded):
    heavy = ["kubernetes", "aiohttp", "prometheus_client", "structlog", "tree_sitter"]
    code = f"import sys; from monitor.cli.main import main; main(['check', '-']); print([m for m in {heavy} if m in sys.modules])"
    done = subprocess.run([sys.executable, "-c", code], input=content.encode(), capture_output=True, check=True)
    assert done.stdout.decode().splitlines()[-1] == str(loaded)


def test_the_pre_commit_hook_runs_this_command(check):
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    program, command, *flags = hook["entry"].split()
    assert (program, command) == ("jobwarden", "check")
    assert check({"job.yaml": JOB}, *flags, "job.yaml")[0] == 1


def test_a_whole_number_with_a_decimal_point_is_what_kubectl_makes_of_it(check):
    assert check({"job.yaml": JOB.replace("replicas: 2", "replicas: 2.0")}) == (1, TEXT, "")


def test_a_size_that_is_still_a_variable_is_named_and_nothing_is_concluded(check):
    status, output, errors = check({"job.yaml": JOB.replace("replicas: 2", "replicas: ${WORKERS}")})
    assert (status, "error[" in output) == (2, False)
    assert "job.yaml:23: an unrendered template" in errors


@pytest.mark.parametrize("kind", ["CronJob", "AppWrapper"])
def test_a_job_inside_another_object_is_checked_in_place(check, kind):
    job = batch_job("torchrun --nproc-per-node=2 t.py", pods=1)
    spec = {"jobTemplate": {"spec": job["spec"]}} if kind == "CronJob" else {"components": [{"template": job}]}
    text = yaml.safe_dump(manifest("batch/v1" if kind == "CronJob" else "workload.codeflare.dev/v1beta2", kind, spec))
    line = text[: text.index("--nproc")].count("\n") + 1
    assert found(check({"a.yaml": text}, "a.yaml", "-o", "json")[1]) == [("a.yaml", line, "slots-exceed-resources")]


def test_a_kustomize_patch_is_not_taken_for_a_whole_job(check):
    patch = yaml.safe_dump(manifest("kubeflow.org/v2beta1", "MPIJob", {"slotsPerWorker": 8}))
    files = {"prod/kustomization.yaml": "patches: [{path: ./patches/slots.yaml}]", "prod/patches/slots.yaml": patch}
    status, output, _ = check(files, "prod/patches/slots.yaml")
    assert (status, "kustomize build prod |" in output) == (0, True)
