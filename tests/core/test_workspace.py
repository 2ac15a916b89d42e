import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from wordlab.core import workspace as module
from wordlab.core.workspace import decline_newer, furnish, newer, take_newer

DECK = "decks/kids.toml"
NOTEBOOK = "start.ipynb"


def notebook(source, **more):
    return json.dumps({"cells": [{"source": [source], **more}]})


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Ships a numbered version of one deck and one notebook."""
    files = {DECK: tmp_path / "kids.toml", NOTEBOOK: tmp_path / "start.ipynb"}
    monkeypatch.setattr(module, "_shipped", lambda: files)

    def ship(version):
        files[DECK].write_text(f"deck {version}")
        files[NOTEBOOK].write_text(notebook(f"cell {version}"))
        furnish(tmp_path / "mine")
        return tmp_path / "mine"

    return ship


def test_a_new_workspace_gets_the_notebooks_and_starters(tmp_path):
    furnish(tmp_path)
    assert (tmp_path / NOTEBOOK).exists()
    assert (tmp_path / DECK).exists()
    assert newer(tmp_path) == []


def test_what_the_user_never_changed_is_replaced_even_if_it_was_run(release):
    mine = release(1)
    (mine / NOTEBOOK).write_text(notebook("cell 1", outputs=["42"]))
    release(2)
    assert (mine / DECK).read_text() == "deck 2"
    assert "cell 2" in (mine / NOTEBOOK).read_text()
    assert newer(mine) == []


def test_what_the_user_changed_is_kept_and_only_a_new_version_is_offered_beside_it(release):
    mine = release(1)
    (mine / DECK).write_text("my cards")
    assert newer(release(1)) == []
    assert newer(release(2)) == [DECK]
    assert take_newer(mine, DECK).read_text() == "deck 2"
    assert (mine / DECK).read_text() == "my cards"
    assert newer(release(2)) == []
    assert newer(release(3)) == [DECK]
    decline_newer(mine, DECK)
    assert newer(release(3)) == []


@pytest.mark.parametrize(
    "kept", ["kids.playtests.json", ".wordlab/kids.toml/drafts/a.toml", ".wordlab/kids.toml/projector.json"]
)
def test_a_starter_with_playtests_a_draft_or_a_saved_game_is_kept(release, kept):
    mine = release(1)
    (mine / "decks" / kept).parent.mkdir(parents=True, exist_ok=True)
    (mine / "decks" / kept).write_text('{"format": 1, "data": {"log": {}}}')
    assert newer(release(2)) == [DECK]
    assert (mine / DECK).read_text() == "deck 1"


def test_a_workspace_of_the_first_release_is_known_without_a_record(release, tmp_path):
    (tmp_path / "mine").mkdir()
    shutil.copy(Path(__file__).with_name("start-first-release.json"), tmp_path / "mine" / NOTEBOOK)
    assert "cell 2" in (release(2) / NOTEBOOK).read_text()


def test_a_stored_record_is_still_read(release):
    mine = release(1)
    shutil.copy(Path(__file__).with_name("shipped-format-1.json"), mine / module.RECORD)
    assert (release(2) / DECK).read_text() == "deck 2"


def test_a_full_disk_is_named_and_leaves_no_half_file(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(ValueError, match="disk is full"):
        patch.setattr(os, "replace", full)
        furnish(tmp_path)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_an_empty_file_that_a_full_disk_left_is_mended(release):
    mine = release(1)
    (mine / NOTEBOOK).write_text("")
    assert "cell 1" in (release(1) / NOTEBOOK).read_text()
