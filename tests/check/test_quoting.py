"""What `check` shows of a manifest: no secret, and each mistake once."""

import json

import pytest
import yaml

from monitor.check import check_paths, render_github, render_json, render_text

SECRET = "s3cr3tValue"
JOB = """\
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: j}
spec:
  pytorchReplicaSpecs:
    Master:
      template: &pod
        spec:
          containers:
            - name: pytorch
              resources: {limits: {nvidia.com/gpu: 1}}
CONTAINER
    Worker:
      template: *pod
"""
COMMAND = "command: [torchrun, --nproc-per-node=2, t.py]"


@pytest.fixture
def checked(tmp_path):
    def run(text):
        (tmp_path / "j.yaml").write_text(text)
        return check_paths([str(tmp_path / "j.yaml")])

    return run


def job(container):
    return JOB.replace("CONTAINER", "\n".join(" " * 14 + line for line in container.splitlines()))


@pytest.mark.parametrize(
    "container",
    [
        f"env:\n- name: HF_TOKEN\n  value: {SECRET}\n{COMMAND}",
        f"env:\n- name: HF_TOKEN\n  value: >-\n    {SECRET}\n{COMMAND}",
        f"env:\n- name: A\n  # value: {SECRET}\n{COMMAND}",
        f"env: [{{name: DB, value: 'pg://me:{SECRET}@db'}}]\n{COMMAND}",
        f"workingDir: &t {SECRET}\n{COMMAND}\nenv: [{{name: PASSWORD, value: *t}}]",
        f"{COMMAND}  # token={SECRET}",
        f"command:\n- torchrun\n- --nproc-per-node=2\n- t.py\n- --api-key\n- {SECRET}\n- 7",
        f"command:\n- sh\n- -c\n- |\n  export WANDB_API_KEY={SECRET}\n  torchrun --nproc-per-node=2 t.py",
        f'command: [sh, -c, "export TOKEN=\\"{SECRET}\\"\\ntorchrun --nproc-per-node=2 t.py"]',
    ],
)
def test_no_format_shows_a_secret(checked, container):
    report = checked(job(container))
    assert "[masked]" in render_text(report)
    assert SECRET not in render_text(report) + render_json(report) + render_github(report)


def test_the_underline_follows_its_word_past_a_mask(checked):
    text = render_text(checked(job(f"command: [sh, -c, 'TOKEN={SECRET * 3} torchrun --nproc-per-node=2 t.py']")))
    line, underline = text.splitlines()[3:5]
    assert line.endswith("'TOKEN=[masked] torchrun --nproc-per-node=2 t.py']")
    assert line[underline.index("^") : len(underline)] == "--nproc-per-node=2"


@pytest.mark.parametrize("form", ['{{"kind": "List", "items": [\n{},\n{}]}}', "{}\n{}"])
def test_a_secret_on_the_line_beside_a_job_is_not_shown(checked, form):
    secret = json.dumps({"stringData": {"a": SECRET}, "kind": "Secret"})
    text = render_text(checked(form.format(secret, json.dumps(yaml.safe_load(job(COMMAND))))))
    assert ("slots-exceed-resources" in text, SECRET in text) == (True, False)


def test_roles_that_share_an_anchor_share_its_findings(checked):
    report = checked(job(f"{COMMAND}\nargs: [7]\nlimits: {{}}"))
    messages = [finding["message"] for finding in json.loads(render_json(report))["jobs"][0]["findings"]]
    assert messages[0] == "each master pod has 2 ranks but only 1 GPU (likewise worker)"
    assert len(messages) == 3
    assert render_text(report).endswith("1 error, 2 warnings\n")
