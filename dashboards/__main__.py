from pathlib import Path

from dashboards import render_all

for name, text in render_all().items():
    Path(__file__).with_name(name).write_text(text, encoding="utf-8")
    print(f"wrote dashboards/{name}")
