"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import wordlab
from wordlab.cli import main
from wordlab.core import registry

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_REGISTERED", dict(registry._REGISTERED))  # a page's games stay out of other tests
    names = {"__name__": "__main__"}
    for block in blocks(page, "python"):
        exec(compile(block, page.name, "exec"), names)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_command_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for picture in ("logo.png", "back.jpg"):  # the reader's own
        Image.new("RGB", (750, 1050), "teal").save(picture)
    commands = re.findall(r"^\$ wordlab (.*)", "".join(blocks(page, "console")), re.MULTILINE)
    assert commands
    for command in commands:
        assert main(shlex.split(command, comments=True)) == 0, command


def prose(page):
    return re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def paths_in(section):
    """The words in backticks that end as a file or a folder does."""
    words = " ".join(re.findall(r"`([^`\n]+)`", section)).split()
    return [word for word in words if re.fullmatch(r"[\w.*/-]+(/|\.(py|js|html|json|toml|txt|npz|cfg|yml|md))", word)]


def missing_paths(section):
    """A path starts at the repository, at the package, or at a folder that its section has named."""
    folders = {ROOT, ROOT / "wordlab"}
    missing = []
    for path in paths_in(section):
        found = [match for folder in folders for match in folder.glob(path)]
        folders |= {match if match.is_dir() else match.parent for match in found}
        if not found:
            missing.append(path)
    return missing


def test_a_bare_file_name_is_looked_for_in_the_folders_named_before_it():
    assert missing_paths("`desk.py` is in `widgets/`, as is `pane.py`, but not `deck.py`") == ["desk.py", "deck.py"]


def test_every_path_in_the_contributors_guide_exists():
    sections = re.split(r"^#+ ", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), flags=re.MULTILINE)
    assert [path for section in sections for path in missing_paths(section)] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in readme] == []


def test_the_api_page_has_every_public_name():
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in wordlab.__all__ if f"`{name}`" not in page] == []


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, wordlab; print({'pandas', 'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
