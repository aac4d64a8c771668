"""Show reports to people and programs.

`metrics` and `server` load prometheus-client and aiohttp, so they are imported by name and not from here.
"""

from monitor.export.json_report import finding_json, render_json
from monitor.export.terminal import wants_colour
from monitor.export.text_report import render_job, render_text

__all__ = ["finding_json", "render_job", "render_json", "render_text", "wants_colour"]
