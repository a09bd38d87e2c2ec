"""The docs against the product."""

import json
import re
from pathlib import Path

import pytest

from engine.protocol import answer

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_protocols_examples_get_the_answers_shown():
    page = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    examples = re.findall(r"```json\n(.+)\n(.+)\n```", page)
    assert len(examples) >= 4
    for request, shown in examples:
        assert answer(json.loads(request)) == json.loads(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_source_path_leads_somewhere(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!https:)([^)#]+)", text)]
    paths = re.findall(r"`((?:bot|cogs|engine|tests|deploy|\.ci)/[a-z_/.-]*)`", text)
    assert [path for path in (*links, *map(ROOT.joinpath, paths)) if not path.exists()] == []


def headings(page):
    found = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in found}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_section_finds_its_heading(page):
    links = re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    for target, section in links:
        assert section in headings(page.parent / (target or page.name))


def test_the_readme_leads_to_every_page():
    readme, *pages = PAGES
    text = readme.read_text(encoding="utf-8")
    assert [page.name for page in pages if f"](docs/{page.name})" not in text] == []
