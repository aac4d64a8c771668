"""Build jobwarden's image for the lab, where no base image can be pulled.

It is the lab's Python image, plus what deploy/install.sh gives the Dockerfile, with the Dockerfile's settings.
"""

import hashlib
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.support.programs import ROOT

IMAGE = {"repository": "localhost/jobwarden", "tag": "lab"}


def dockerfile_settings():
    last_stage = (ROOT / "deploy/Dockerfile").read_text().rpartition("\nFROM ")[2]
    lines = dict(line.split(" ", 1) for line in last_stage.splitlines() if " " in line)
    return {
        "Env": lines["ENV"].split(),
        "User": lines["USER"],
        "Entrypoint": json.loads(lines["ENTRYPOINT"]),
        "Cmd": json.loads(lines["CMD"]),
    }


def build(images, scratch):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "deploy/install.sh", scratch / "app"], cwd=ROOT, env=os.environ | {"PATH": path}, check=True)
    with tarfile.open(scratch / "app.tar", "w") as layer:
        layer.add(scratch / "app", "opt/jobwarden")
    with (scratch / "app.tar").open("rb") as layer:
        digest = hashlib.file_digest(layer, "sha256").hexdigest()

    with tarfile.open(images / "mpi.tar") as base, tarfile.open(scratch / "image.tar", "w") as image:
        config = json.load(base.extractfile("config.json")) | {"config": dockerfile_settings()}
        config["rootfs"]["diff_ids"].append(f"sha256:{digest}")
        tags = [f"{IMAGE['repository']}:{IMAGE['tag']}"]
        manifest = [{"Config": "config.json", "RepoTags": tags, "Layers": ["layer.tar", "app.tar"]}]
        (scratch / "config.json").write_text(json.dumps(config))
        (scratch / "manifest.json").write_text(json.dumps(manifest))
        image.addfile(base.getmember("layer.tar"), base.extractfile("layer.tar"))
        for name in ("app.tar", "config.json", "manifest.json"):
            image.add(scratch / name, name)
    (scratch / "image.tar").replace(images / "jobwarden.tar")


if __name__ == "__main__":
    folder = Path(os.environ.get("LAB_DIR", "/var/tmp/jobwarden-lab"), "images")
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        build(folder, Path(temporary))
