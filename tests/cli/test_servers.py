"""wordlab's own server, a stock one under a base URL, and a second browser."""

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
from contextlib import contextmanager, suppress

from playwright.sync_api import expect
from selenium.webdriver import ActionChains, Keys

from wordlab.cli.server import free_port
from wordlab.core.workspace import furnish

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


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


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_an_abandoned_page_loses_its_kernel_and_ctrl_c_stops_the_server_after_a_failed_request(tmp_path):
    hasty = """
import sys, wordlab.cli.server as server, wordlab.cli.server.app_kernels as kernels
server.CULL_EVERY = kernels.ABANDONED_AFTER = 1
sys.exit(server.serve(server.Path(sys.argv[1]), 0, False))"""
    with running(tmp_path, "-c", hasty, str(tmp_path / "workspace")) as process:
        page, root, token = re.search(r"((http://[^/]+)\S+(\?\S+))", process.stdout.readline()).groups()
        notebook_kernel = json.load(DIRECT.open(f"{root}/api/kernels{token}", b"{}"))["id"]
        assert b"kernelId" in DIRECT.open(page).read()

        def kernels():
            return [kernel["id"] for kernel in json.load(DIRECT.open(f"{root}/api/kernels{token}"))]

        assert eventually(lambda: kernels() == [notebook_kernel])
        with suppress(urllib.error.HTTPError):
            DIRECT.open(f"{root}/voila/render/missing.ipynb{token}")
        if os.name != "nt":
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0


def test_every_link_of_the_start_page_works_on_a_stock_server_under_a_base_url(app, tmp_path):
    furnish(tmp_path / "home" / "my class")
    port = free_port(0)
    settings = {"ip": "127.0.0.1", "port": port, "base_url": "/user/ana/", "root_dir": tmp_path / "home"}
    flags = [f"--ServerApp.{name}={value}" for name, value in settings.items()]
    flags += ["--IdentityProvider.token=secret", "--allow-root", "--no-browser", "--log-level=ERROR"]
    flags += ["--LabApp.extension_manager=readonly"]
    root = f"http://127.0.0.1:{port}"
    page = app.page.context.new_page()
    page.route(lambda address: address.startswith("https:"), lambda route: route.abort())  # Voila's own fonts
    with running(tmp_path, "-m", "jupyterlab", *flags):
        assert eventually(lambda: is_listening(port))
        page.goto(f"{root}/user/ana/voila/render/my%20class/start.ipynb?token=secret")
        page.get_by_role("link", name="Open the Topic Race lab").wait_for()
        links = page.locator(".wl-root a[href]").evaluate_all("links => links.map((link) => link.pathname)")
        assert len(links) > 20
        for link in set(links):
            file = re.fullmatch("/user/ana/(?:voila/render|lab/tree)/(.*)", link)[1]
            assert page.request.get(f"{root}/user/ana/api/contents/{file}?content=0&token=secret").ok, link

        page.get_by_role("link", name="Open the Topic Race lab").click()
        expect(page.locator(".wl-chart img").first).to_be_visible()
        expect(page.get_by_role("link", name="wordlab")).to_have_attribute("href", re.compile("^/user/ana/.*start"))


def test_firefox_edits_charts_and_saves(firefox, server):
    typed = "Sea creatures in Firefox"
    address, workspace = server
    furnish(workspace)
    firefox.get(f"http://{address.netloc}/voila/render/topic-race.ipynb?deck=decks/kids.toml&{address.query}")
    cell = firefox.find_element("css selector", '.wl-grid [data-r="0"][data-c="2"]')
    assert firefox.find_element("css selector", ".wl-chart img").size["width"] > 300
    assert cell.value_of_css_property("border-bottom-width") != "0px"
    ActionChains(firefox).click(cell).send_keys(typed, Keys.ENTER).perform()
    ActionChains(firefox).key_down(Keys.CONTROL).send_keys("s").key_up(Keys.CONTROL).perform()
    assert eventually(lambda: typed in (workspace / "decks" / "kids.toml").read_text("utf-8"))
