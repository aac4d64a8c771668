"""The manual agrees with the product."""

import re

import msgspec
import pytest
import yaml

from monitor.config import Config, parse_config
from tests.support.programs import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("tests/*/README.md")])


def keys(settings):
    return {key: keys(value) for key, value in settings.items()} if isinstance(settings, dict) else None


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_configuration_page_has_every_key_with_its_default():
    (block,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/configuration.md").read_text(), re.DOTALL)
    assert parse_config(block) == Config(text=block)
    written = keys(msgspec.to_builtins(Config()))
    del written["text"], written["detect"]["probeWindow"]
    assert keys(yaml.safe_load(block)) == written


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
