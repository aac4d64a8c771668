"""Show reports to people and programs.

`metrics` and `server` load prometheus-client and aiohttp, so they are imported by name and not from here.
"""

from monitor.export.explanations import render_code, render_codes
from monitor.export.json_report import code_json, finding_json, render_json
from monitor.export.terminal import wants_colour
from monitor.export.text_report import render_job, render_text

__all__ = [
    "code_json",
    "finding_json",
    "render_code",
    "render_codes",
    "render_job",
    "render_json",
    "render_text",
    "wants_colour",
]
