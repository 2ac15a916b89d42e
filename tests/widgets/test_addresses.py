import json

import pytest

from wordlab.widgets.addresses import app_address, served, start_address


@pytest.fixture(autouse=True)
def my_class(tmp_path, monkeypatch):
    """The current folder, on a machine where no server runs."""
    (tmp_path / "my class").mkdir()
    monkeypatch.chdir(tmp_path / "my class")
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    monkeypatch.delenv("SCRIPT_NAME", raising=False)


def test_an_app_under_a_base_url_leads_to_the_start_page_beside_it(monkeypatch):
    monkeypatch.setenv("SCRIPT_NAME", "/user/ana/voila/render/my%20class/lab.ipynb")
    assert start_address() == "/user/ana/voila/render/my%20class/start.ipynb"


def test_a_notebook_learns_its_base_url_from_the_server_that_holds_its_folder(tmp_path):
    (tmp_path / "jpserver-1.json").write_text(json.dumps({"base_url": "/user/ana/", "root_dir": str(tmp_path)}))
    assert app_address("lab.ipynb", tab="play") == "/user/ana/voila/render/my%20class/lab.ipynb?tab=play"


def test_the_links_of_another_folder_lead_into_that_folder(tmp_path):
    assert served(tmp_path / "my class" / "year 5").in_jupyterlab("lab.ipynb") == "/lab/tree/year%205/lab.ipynb"
