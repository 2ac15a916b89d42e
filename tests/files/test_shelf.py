"""A workspace's decks: which there are, and what a new one's file is called."""

import pytest

from wordlab.core.workspace import furnish
from wordlab.files import shelf
from wordlab.files.store import Store


@pytest.mark.parametrize(
    "name", ["../../up", "/etc/x", "C:\\x", "..", "", "NUL", "a\0b", "é" * 300, "𝒜" * 300], ids=range(9)
)
def test_a_decks_name_cannot_lead_out_of_the_folder(animals, tmp_path, name):
    path = shelf.free_path(tmp_path, name)
    Store(path).save(animals)
    assert path.resolve().parent == tmp_path.resolve()
    assert path.stem != "nul"
    assert shelf.free_path(tmp_path, name) != path


def test_only_decks_of_the_kind_are_listed(animals, tmp_path, write):
    animals.save(tmp_path / "animals.toml")
    typed = write("kind='topics'\r\nformat=1\r\n".encode("utf-8-sig"), "typed.toml")
    write("[project]\n", "pyproject.toml")
    assert shelf.decks_in(tmp_path) == [tmp_path / "animals.toml", typed]
    assert shelf.decks_in(tmp_path, "topics") == [typed]


def test_a_removed_starter_is_not_copied_back(tmp_path):
    furnish(tmp_path)
    shelf.remove(tmp_path / "decks" / "kids.toml")
    furnish(tmp_path)
    assert not (tmp_path / "decks" / "kids.toml").exists()
