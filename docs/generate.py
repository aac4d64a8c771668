"""Rewrite the parts of the docs that are made from the code: `python -m docs.generate`.

Such a part lies between `<!-- generated: NAME ARGUMENT... -->` and `<!-- end -->`. The rest of a page is left alone.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from monitor.diagnosis.confirm import PROOFS, VETOES
from monitor.export import families
from monitor.export.explanations import GROUP_TITLES, RETRY_ADVICE, full_meaning, retry_text
from monitor.model.codes import CODES

_BLOCK = re.compile(r"^(<!-- generated: ([^\n]+) -->\n).*?^(?=<!-- end -->)", re.MULTILINE | re.DOTALL)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def retries() -> str:
    return table(("Retry", "Meaning"), [(f"`{retry}`", advice) for retry, advice in RETRY_ADVICE.items()])


def codes() -> str:
    groups = {title: [code for code in CODES.values() if code.group is group] for group, title in GROUP_TITLES.items()}
    links = [(title, ", ".join(f"[{code.name}](#{code.name})" for code in some)) for title, some in groups.items()]
    parts = [table(("Group", "Codes"), links)]
    for title, some in groups.items():
        parts.append(f"## {title}\n")
        parts += [
            f"### {code.name}\n\n{full_meaning(code)}\n\n- **Confirm:** {code.confirm}\n- **Fix:** {code.fix}\n"
            f"- **Retry** {retry_text(code)}.\n"
            for code in some
        ]
    return "\n".join(parts)


def metrics(*names: str) -> str:
    """Each name is a family, or a tuple of them, in `monitor/export/families.py`."""
    named = (getattr(families, name) for name in names)
    rows = [
        (
            f"`{family.name}`",
            family.type,
            ", ".join(f"`{label}`" for label in family.labels),
            "stable" if family.stable else "experimental",
            family.help,
        )
        for each in named
        for family in (each if isinstance(each, tuple) else [each])
    ]
    return table(("Metric", "Type", "Labels", "Status", "Value"), rows)


def _described(rules: Mapping[str, object], heading: str, name_as: str) -> str:
    rows = [(name_as.format(name), " ".join((rule.__doc__ or "").split())) for name, rule in rules.items()]
    return table((heading, "Holds when"), rows)


def proofs() -> str:
    return _described(PROOFS, "Proof", "`{}`")


def vetoes() -> str:
    return _described(VETOES, "Veto", "{}")


BLOCKS: dict[str, Callable[..., str]] = {
    "retries": retries,
    "codes": codes,
    "metrics": metrics,
    "proofs": proofs,
    "vetoes": vetoes,
}


def refreshed(text: str) -> str:
    def fill(block: re.Match[str]) -> str:
        name, *arguments = block[2].split()
        return f"{block[1]}\n{BLOCKS[name](*arguments)}\n"

    return _BLOCK.sub(fill, text)


def stale_pages() -> dict[Path, str]:
    """The pages that are out of date, each with the text that it should have."""
    pages = {path: path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.md"))}
    return {path: fresh for path, text in pages.items() if (fresh := refreshed(text)) != text}


if __name__ == "__main__":
    for page, content in stale_pages().items():
        page.write_text(content, encoding="utf-8")
        print(f"wrote docs/{page.name}")
