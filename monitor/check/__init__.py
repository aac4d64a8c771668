"""Check manifests before they are applied. Nothing here may load a Kubernetes client or a server."""

from monitor.check.files import check_paths
from monitor.check.formats import render_github, render_json
from monitor.check.lint import IGNORE_ANNOTATION, Linted, lint
from monitor.check.results import CheckReport
from monitor.check.text import render_text

__all__ = [
    "IGNORE_ANNOTATION",
    "CheckReport",
    "Linted",
    "check_paths",
    "lint",
    "render_github",
    "render_json",
    "render_text",
]
