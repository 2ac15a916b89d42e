"""wordlab's own apps, and the page that shows their widgets."""

import json
import re

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.cli.server.apps import app_for
from wordlab.core.registry import kinds
from wordlab.core.shipped import NOTEBOOKS
from wordlab.widgets.work import LongWork

LABS = [*(game.notebook for game in kinds() if game.notebook), "experiments.ipynb"]
# Lets a test break the page's socket, and lose what was on its way to the page.
FRAIL_SOCKET = """
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    window.socket = this;
    this.addEventListener("message", (event) => {
      if (!this.deaf) return;
      event.stopImmediatePropagation();
      this.missed = (this.missed ?? "") + new TextDecoder().decode(event.data);
    });
  }
};"""


def widget_of(code):
    *first, last = code.splitlines()
    names = {"wordlab": wordlab}
    exec("\n".join(first), names)
    return eval(last, names)


def kernels(app):
    return app.page.request.get(f"http://{app.address.netloc}/api/kernels").json()


@pytest.mark.parametrize("name", LABS)
def test_a_labs_app_opens_what_its_notebook_opens(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(LongWork, "watch", lambda *_: None)
    notebook = json.loads((NOTEBOOKS / name).read_bytes())
    code = "\n".join("".join(cell["source"]) for cell in notebook["cells"])
    in_the_notebook = widget_of(re.search(r"^lab = (wordlab\.lab\(.*\))$", code, re.MULTILINE)[1])
    app = app_for(name, {})
    in_the_app = widget_of(app.code)
    assert (in_the_app.deck.name, in_the_app.place) == (in_the_notebook.deck.name, in_the_notebook.place)
    assert app.title == notebook["metadata"]["title"]


def test_an_address_is_taken_as_text_and_its_token_stays_out_of_the_kernel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = app_for("syllable-chain.ipynb", {"deck": "'), 1 / 0, ('", "tab": "files", "token": "secret"})
    lab = widget_of(app.code)
    assert "secret" not in app.code
    assert lab.place == ("files",)
    assert "1 / 0" in lab.desk.notices.html


@pytest.mark.parametrize("name", ["start.ipynb", "your-own-game.ipynb", "mine.ipynb"])
def test_any_other_notebook_has_no_app_of_wordlabs(name):
    assert app_for(name, {}) is None


def test_a_lab_runs_no_cell_of_the_workspaces_notebook_and_its_kernel_ends_with_its_page(app):
    (app.workspace / "syllable-chain.ipynb").write_text("not even a notebook", "utf-8")
    page = app.open("syllable-chain", deck="</script><b>")
    expect(page.get_by_text("</script><b>")).to_be_visible()
    assert len(kernels(app)) == 1
    page.get_by_role("link", name="wordlab").click()
    page.wait_for_function("async () => (await (await fetch('/api/kernels')).json()).length === 0")


def test_a_lab_wants_the_token_before_it_starts_a_kernel(app):
    stranger = app.page.context.browser.new_context().request
    answer = stranger.get(f"http://{app.address.netloc}/voila/render/topic-race.ipynb", max_redirects=0)
    assert answer.headers["location"].startswith("/login")
    assert kernels(app) == []


def test_a_tab_that_was_built_during_a_break_is_there_after_it(app):
    app.page.add_init_script(FRAIL_SOCKET)
    page = app.open("syllable-chain")
    page.evaluate("socket.deaf = true")
    app.tab("Files")
    page.wait_for_function("socket.missed?.includes('FilesPane') && socket.missed.includes('\"heard\"')")
    page.evaluate("socket.close()")
    expect(page.locator("input[type=file]").first).to_be_attached()
    expect(page.get_by_role("tab", name="Files")).to_have_attribute("aria-selected", "true")
    app.tab("Edit")
    expect(page.locator(".wl-grid")).to_be_visible()
