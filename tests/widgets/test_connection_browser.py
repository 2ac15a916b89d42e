"""The lab in Chromium when its server stops, or its kernel goes."""

import os
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import wordlab

PATIENCE = 45_000


class Server:
    """The `wordlab` command, which can be stopped and started again on its port."""

    def __init__(self, folder, script):
        self.workspace = folder / "workspace"
        self.environment = os.environ | {f"JUPYTER_{name}_DIR": str(folder / name) for name in ("CONFIG", "RUNTIME")}
        self.script = script
        self.port = 0

    def start(self):
        options = ["--no-browser", "--port", str(self.port), "--game", str(self.script)]
        command = [sys.executable, "-m", "wordlab", *options, str(self.workspace)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self.environment)
        self.address = urlsplit(self.process.stdout.readline().split()[-1])
        self.port = self.address.port

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def kernels(self, kernel=""):
        return self.address._replace(path=f"/api/kernels/{kernel}".rstrip("/")).geturl()


@pytest.fixture
def server(tmp_path, fourth_game_source, animals):
    script = tmp_path / "game.py"
    script.write_text(fourth_game_source, "utf-8")
    server = Server(tmp_path, script)
    server.start()
    animals.save(server.workspace / "decks" / "animals.toml")
    yield server
    server.stop()


@pytest.fixture
def page(chromium_path, server):
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path, args=["--disable-background-networking"])
        page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
        page.set_default_timeout(PATIENCE)
        page.goto(server.address.geturl())
        page.get_by_role("link", name="Animals", exact=True).click()
        yield page
        browser.close()


def cell(page, row):
    return page.locator(f'.wl-grid [data-r="{row}"][data-c="0"]')


def test_no_edit_is_lost_when_the_kernel_is_culled_and_then_the_server_stops(server, page):
    cell(page, 0).click()
    page.keyboard.type("Yak\n")
    expect(cell(page, 0)).to_have_text("yak")
    for kernel in page.request.get(server.kernels()).json():
        page.request.delete(server.kernels(kernel["id"]))
    expect(page.get_by_text("your unsaved edits are back")).to_be_visible()
    expect(cell(page, 0)).to_have_text("yak")
    page.get_by_role("button", name="Save").click()
    saved = page.get_by_text("Saved", exact=True)
    expect(saved).to_be_visible()

    start_page = page.context.new_page()
    start_page.goto(server.address.geturl())
    expect(start_page.get_by_role("link", name="Animals", exact=True)).to_be_visible()

    server.stop()
    expect(start_page.get_by_role("alert")).to_contain_text("Not connected")
    cell(page, 1).click()
    page.keyboard.type("gnu\n")
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_role("alert")).to_contain_text("Not connected")
    expect(saved).to_be_hidden()
    expect(page.get_by_role("tab", name="Files")).to_have_css("cursor", "not-allowed")

    server.start()
    expect(start_page.get_by_role("alert")).to_be_hidden()
    expect(page.get_by_text("your unsaved edits are back")).to_be_visible()
    expect(cell(page, 1)).to_have_text("gnu")
    page.keyboard.press("ControlOrMeta+s")
    expect(saved).to_be_visible()
    words = wordlab.load(server.workspace / "decks" / "animals.toml").table().word
    assert list(words[:3]) == ["yak", "gnu", "rat"]
