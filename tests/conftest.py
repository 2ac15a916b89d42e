"""A real wordlab server and a real Chromium, for the tests that use the lab as a person does."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from wordlab.core.workspace import furnish

PATIENCE = 45_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


# Firefox otherwise looks for updates, portals and settings of its own.
QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
}


def program(setting, *names):
    found = os.environ.get(setting) or next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {names[0]} found. Set {setting} to its path.")
    return found


@pytest.fixture(scope="session")
def chromium_path():
    return program("WORDLAB_CHROMIUM", "chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture
def firefox():
    """Selenium's driver for a headless Firefox. Playwright drives only builds of its own."""
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("WORDLAB_FIREFOX", "firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("WORDLAB_GECKODRIVER", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1366, 850)
        driver.implicitly_wait(PATIENCE / 1000)
        yield driver


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The `wordlab` command, running: its address with the token, and its workspace."""
    workspace, home = tmp_path_factory.mktemp("workspace"), tmp_path_factory.mktemp("jupyter")
    command = [sys.executable, "-m", "wordlab", "--no-browser", "--port", "0", str(workspace)]
    private = {f"JUPYTER{name}_DIR": str(home / name) for name in ("_CONFIG", "_RUNTIME", "LAB_WORKSPACES")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | private) as process:
        address = urlsplit(re.search(r"http://\S+", process.stdout.readline())[0])
        yield address, workspace
        process.terminate()


class App:
    def __init__(self, page, address, workspace):
        self.page, self.address, self.workspace = page, address, workspace

    def open(self, notebook, **query):
        """Open a notebook as an app, and give its page once the lab is showing."""
        self.page.goto(f"http://{self.address.netloc}/voila/render/{notebook}.ipynb?{urlencode(query)}")
        self.page.locator(".wl-root.wl-app").first.wait_for()
        return self.page

    def tab(self, *labels):
        for label in labels:
            self.page.get_by_role("tab", name=re.compile(f"^{re.escape(label)}")).locator("visible=true").first.click()


@pytest.fixture
def app(chromium_path, server):
    """A 1366 x 768 browser on a fresh workspace. A script error or a request to the web fails the test."""
    address, workspace = server
    for stale in workspace.iterdir():
        shutil.rmtree(stale, ignore_errors=True) if stale.is_dir() else stale.unlink()
    furnish(Path(workspace))
    expect.set_options(timeout=PATIENCE)
    trouble = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path, args=QUIET)
        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(viewport={"width": 1366, "height": 768}, permissions=permissions)
        context.set_default_timeout(PATIENCE)
        context.request.get(f"http://{address.netloc}/api/status?{address.query}")
        page = context.new_page()
        page.on("pageerror", lambda error: "blob:" in (error.stack or "") and trouble.append(error.stack))
        page.on("request", lambda r: urlsplit(r.url).hostname in (None, address.hostname) or trouble.append(r.url))
        yield App(page, address, workspace)
        for kernel in context.request.get(f"http://{address.netloc}/api/kernels?{address.query}").json():
            context.request.delete(f"http://{address.netloc}/api/kernels/{kernel['id']}?{address.query}")
        browser.close()
    assert not trouble


def pytest_collection_modifyitems(items):
    for item in items:
        if {"chromium_path", "firefox"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.browser)
            # On a busy machine a key can arrive before its screen. The summary names each test that was run again.
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="session")
def fourth_game_source():
    """The game that the manual builds outside the package."""
    page = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")
    return re.search(r"## A game of your own\n.*?```python\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture(scope="session")
def animals(fourth_game_source):
    """That game's deck, for testing what all games share."""
    names = {"__name__": "__main__"}
    exec(fourth_game_source, names)
    return names["deck"]


class StandIn(ThreadingHTTPServer):
    """A language model's server, on loopback.

    `answer(number, request)` gives a reply's text, or (status, body, headers); or None, to stay silent.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), StandInHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.answer = lambda number, request: "ant, bee, cat"
        self.closing = threading.Event()


class StandInHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request |= {"path": self.path, "authorization": self.headers["Authorization"]}
        self.server.requests.append(request)
        reply = self.server.answer(len(self.server.requests), request)
        if reply is None:
            self.server.closing.wait()
            return
        if isinstance(reply, str):
            reply = 200, {"choices": [{"message": {"content": reply}, "finish_reason": "stop"}]}, {}
        status, body, headers = reply
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *message):
        pass


@pytest.fixture
def stand_in(monkeypatch):
    monkeypatch.delenv("WORDLAB_API_KEY", raising=False)
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()
