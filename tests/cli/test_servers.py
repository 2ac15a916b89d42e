"""wordlab's own server, a stock one under a base URL, and a second browser."""

import asyncio
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import closing, contextmanager, suppress

import nbformat
import pytest
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from playwright.sync_api import expect, sync_playwright
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.web import Finish
from tornado.websocket import websocket_connect

from wordlab.cli.server.sockets import KernelSocket
from wordlab.core.workspace import furnish

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# ipywidgets' first pause in its search for a widget lasts until the widgets are there and its two seconds are up.
OVERSLEEP = """
const usual = setTimeout;
window.setTimeout = (wake, ms, ...rest) => {
  if (window.overslept || !new Error().stack.includes("get_model")) return usual(wake, ms, ...rest);
  window.overslept = true;
  const check = () => (window.jupyterapp?.widgetManager?.restoredStatus ? wake() : usual(check, 50));
  return usual(check, 2100);
};"""


@contextmanager
def running(home, *arguments):
    private = {f"JUPYTER{name}_DIR": str(home / name) for name in ("_CONFIG", "_RUNTIME", "LAB_WORKSPACES")}
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | private) as process:
        try:
            yield process
        finally:
            process.terminate()


def eventually(condition):
    for _ in range(900):
        if condition():
            return True
        time.sleep(0.1)
    return False


def write_app(path, code):
    path.parent.mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), path)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_an_abandoned_page_loses_its_kernel_and_ctrl_c_stops_the_server_after_a_failed_request(tmp_path):
    hasty = """
import sys
sys.modules["rfc3987_syntax"] = None  # slow, and the server is too late here to leave it out
from wordlab.cli import main
from wordlab.cli.server import app_kernels, jupyter_app
jupyter_app.CULL_EVERY = app_kernels.ABANDONED_AFTER = 1
app_kernels.NEXT_SPARE_AFTER = 3600
sys.exit(main(["--no-browser", "--port", "0", sys.argv[1]]))"""
    write_app(tmp_path / "workspace" / "sum.ipynb", "print(1111 + 2222)")
    with running(tmp_path, "-c", hasty, str(tmp_path / "workspace")) as process:
        root, token = re.search(r"(http://[^/]+)\S+(\?\S+)", process.stdout.readline()).groups()
        notebook_kernel = json.load(DIRECT.open(f"{root}/api/kernels{token}", b"{}"))["id"]
        with DIRECT.open(f"{root}/voila/render/sum.ipynb{token}") as page:  # it begins once its kernel is started
            assert page.readline().startswith(b"<!DOCTYPE")
        assert b'"kernel": "' in DIRECT.open(f"{root}/voila/render/topic-race.ipynb{token}").read()

        def kernels():
            return [kernel["id"] for kernel in json.load(DIRECT.open(f"{root}/api/kernels{token}"))]

        assert eventually(lambda: kernels() == [notebook_kernel])
        with suppress(urllib.error.HTTPError):
            DIRECT.open(f"{root}/voila/render/missing.ipynb{token}")
        if os.name != "nt":
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0


def test_a_jupyterlab_that_was_open_before_the_server_started_can_save_its_layout(tmp_path):
    with running(tmp_path, "-m", "wordlab", "--no-browser", "--port", "0", str(tmp_path / "workspace")) as process:
        root, token = re.search(r"(http://[^/]+)\S+(\?\S+)", process.stdout.readline()).groups()
        layout = {"data": {}, "metadata": {"id": "mine"}}
        with sync_playwright() as playwright:
            answer = playwright.request.new_context().put(f"{root}/lab/api/workspaces/mine{token}", data=layout)
            assert answer.status == 204


def test_the_start_page_renames_removes_and_puts_back_a_deck_with_no_kernel(app):
    page = app.open("start")
    page.get_by_label("Rename or remove Pantig").click()
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Rename the deck:").fill("<b>Salita")
    page.keyboard.press("Enter")
    page.get_by_label("Rename or remove <b>Salita").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    page.get_by_role("button", name="Remove it").click()
    page.get_by_text("Removed decks (1)").click()
    assert not (app.workspace / "decks" / "b-salita.toml").exists()
    page.get_by_role("button", name="Put it back").click()
    expect(page.get_by_role("link", name="<b>Salita", exact=True)).to_be_visible()
    assert (app.workspace / "decks" / "b-salita.toml").exists()
    assert page.request.get(f"http://{app.address.netloc}/api/kernels").json() == []


def test_the_start_pages_socket_wants_the_token_and_a_page_of_this_server(server):
    address, _ = server

    async def first_message(query, origin):
        request = HTTPRequest(f"ws://{address.netloc}/wordlab/start?{query}", headers={"Origin": f"http://{origin}"})
        with closing(await websocket_connect(request)) as connection:
            return json.loads(await connection.read_message())

    assert asyncio.run(first_message(address.query, address.netloc))["state"]
    with pytest.raises(HTTPClientError, match="302"):
        asyncio.run(first_message("", address.netloc))
    other_port = f"{address.hostname}:{address.port + 1}"
    with pytest.raises(HTTPClientError, match="403"):
        asyncio.run(first_message(address.query, other_port))


def test_the_start_pages_address_with_a_game_opens_that_games_lab(app):
    page = app.open("start", game="syllables")
    expect(page.get_by_role("tab", name="Simulate")).to_be_visible()


def test_a_lab_that_arrives_just_as_ipywidgets_gives_up_on_it_is_still_shown(app):
    app.page.add_init_script(OVERSLEEP)
    write_app(app.workspace / "mine" / "lab.ipynb", 'import wordlab; wordlab.lab("pantig", tab="Files")')
    page = app.open("mine/lab")
    app.tab("Check")
    expect(page.get_by_role("tab", name="Check")).to_have_attribute("aria-selected", "true")
    expect(page.get_by_text("model not found")).to_have_count(0)
    assert page.evaluate("window.overslept")


def test_every_link_of_the_start_page_and_a_lab_work_on_a_stock_server_under_a_base_url(app, tmp_path):
    furnish(tmp_path / "home" / "my class")
    port = free_port()
    settings = {"ip": "127.0.0.1", "port": port, "base_url": "/user/ana/", "root_dir": tmp_path / "home"}
    flags = [f"--ServerApp.{name}={value}" for name, value in settings.items()]
    flags += ["--IdentityProvider.token=secret", "--allow-root", "--no-browser", "--log-level=ERROR"]
    flags += ["--LabApp.extension_manager=readonly"]
    root = f"http://127.0.0.1:{port}"
    page = app.page.context.new_page()
    page.route(lambda address: address.startswith("https:"), lambda route: route.abort())  # Voila's own fonts
    # jsonschema does without this checker, whose grammar takes seconds to build.
    stock = "import sys; sys.modules['rfc3987_syntax'] = None; from jupyterlab.labapp import main; main()"
    with running(tmp_path, "-c", stock, *flags):
        assert eventually(lambda: is_listening(port))
        page.goto(f"{root}/user/ana/voila/render/my%20class/start.ipynb?token=secret")
        page.get_by_role("link", name="Open the Topic Race lab").wait_for()
        links = page.locator(".wl-root a[href]").evaluate_all("links => links.map((link) => link.pathname)")
        assert len(links) > 20
        for link in set(links):
            file = re.fullmatch("/user/ana/(?:voila/render|lab/tree)/(.*)", link)[1]
            assert page.request.get(f"{root}/user/ana/api/contents/{file}?content=0&token=secret").ok, link
        page.get_by_role("link", name="Open the Syllable Chain lab").click()
        page.locator('.wl-grid [data-r="0"][data-c="0"]').click()
        page.keyboard.type("zzu\n")
        page.keyboard.press("ControlOrMeta+s")
        assert eventually(lambda: "zzu" in (tmp_path / "home/my class/decks/pantig.toml").read_text("utf-8"))


def test_firefox_edits_charts_and_saves(firefox, server):
    typed = "Sea creatures in Firefox"
    address, workspace = server
    furnish(workspace)
    firefox.get(f"http://{address.netloc}/voila/render/topic-race.ipynb?deck=decks/kids.toml&{address.query}")

    def first_cell():
        return firefox.find_element("css selector", '.wl-grid [data-r="0"][data-c="2"]')

    def click_first_cell(_):
        ActionChains(firefox).click(first_cell()).perform()
        return True

    # The grid draws its cells again when it finds its size, and Selenium does not look for a replaced one.
    wait = WebDriverWait(firefox, 45, ignored_exceptions=[StaleElementReferenceException])
    wait.until(lambda _: firefox.find_element("css selector", ".wl-chart img").size["width"] > 300)
    wait.until(lambda _: first_cell().value_of_css_property("border-bottom-width") != "0px")
    wait.until(click_first_cell)
    ActionChains(firefox).send_keys(typed, Keys.ENTER).perform()
    ActionChains(firefox).key_down(Keys.CONTROL).send_keys("s").key_up(Keys.CONTROL).perform()
    assert eventually(lambda: typed in (workspace / "decks" / "kids.toml").read_text("utf-8"))


def test_a_thread_that_waits_for_ever_does_not_keep_a_stopped_server_alive():
    code = """
import threading
from wordlab.cli import server
server.LAST_SECONDS = 0
threading.Thread(target=threading.Event().wait).start()
threading.Thread(target=server._end_if_held_up, daemon=True).start()
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


def test_a_page_that_is_left_while_its_kernel_starts_ends_its_request_quietly(monkeypatch):
    async def be_left(handler):
        handler.connection = None

    monkeypatch.setattr(KernelWebsocketHandler, "pre_get", be_left)
    with pytest.raises(Finish):
        asyncio.run(object.__new__(KernelSocket).pre_get())
