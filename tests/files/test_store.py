"""Nothing is lost: not to a crash, a full disk or a second tab."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordlab
from wordlab.files.shelf import decks_in
from wordlab.files.store import Conflict, Store

# Saves a deck, but stops for good just before the given step.
STALLED_SAVE = """
import os, sys, wordlab
def stall(*args):
    print("saving", flush=True)
    sys.stdin.read()
deck = wordlab.load("pantig").with_rules(hand_size=3)
setattr(os, sys.argv[2], stall)
deck.save(sys.argv[1])
"""


@pytest.fixture
def deck():
    return wordlab.load("pantig")


@pytest.fixture
def path(deck, tmp_path):
    deck.save(tmp_path / "mine.toml")
    return tmp_path / "mine.toml"


def tab(path):
    store = Store(path)
    store.open()
    return store


def sized(deck, size):
    return deck.with_rules(hand_size=size)


def sizes(store):
    return [version.deck().rules["hand_size"] for version in store.versions()]


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_process_killed_in_mid_save_leaves_the_old_deck(deck, path, step):
    command = [sys.executable, "-c", STALLED_SAVE, str(path), step]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "saving\n"
        process.kill()
    assert wordlab.load(path) == deck
    assert decks_in(path.parent) == [path]


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failed_save_says_why_and_keeps_the_file_and_the_draft(deck, path, monkeypatch, code, cause):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    store = tab(path)
    store.keep_draft(sized(deck, 5))
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(wordlab.DeckError, match=rf"^mine\.toml was not saved.*{cause}"):
        store.save(sized(deck, 5))
    assert (wordlab.load(path), tab(path).draft()) == (deck, sized(deck, 5))
    assert not list(path.parent.rglob("*.part"))


def test_a_draft_is_offered_until_it_is_saved(deck, path):
    tab(path).keep_draft(sized(deck, 5))
    store = tab(path)
    draft = store.draft()
    store.keep_draft(draft)
    assert tab(path).draft() == draft == sized(deck, 5)
    store.save(draft)
    assert tab(path).draft() is None


def test_a_discarded_draft_joins_the_earlier_saves(deck, path):
    tab(path).keep_draft(sized(deck, 5))
    store = tab(path)
    store.draft()
    store.discard_draft()
    assert tab(path).draft() is None
    assert [version.deck() for version in store.versions() if version.draft] == [sized(deck, 5)]


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 99, b"format = 1\nkind = ", b"format = 9", b'format = 1\nkind = "tiles"']
)
def test_a_damaged_draft_or_note_is_passed_over(deck, path, damage):
    store = tab(path)
    store.keep_draft(sized(deck, 5))
    store.remember("game", [1])
    for kept in (path.parent / ".wordlab").rglob("*.*"):
        if kept.is_file():
            kept.write_bytes(damage)
    assert (tab(path).draft(), tab(path).recall("game")) == (None, None)


def test_two_tabs_never_overwrite_each_other_in_silence(deck, path):
    first = tab(path)
    second = tab(path)
    first.keep_draft(sized(deck, 5))
    second.keep_draft(sized(deck, 6))
    first.save(sized(deck, 5))
    assert tab(path).draft() == sized(deck, 6)
    with pytest.raises(Conflict):
        second.save(sized(deck, 6))
    assert wordlab.load(path) == sized(deck, 5)
    second.save(sized(deck, 6), overwrite=True)
    assert sizes(second) == [6, 5, deck.rules["hand_size"]]


def test_a_file_changed_or_made_by_another_program_is_a_conflict(deck, path):
    store = tab(path)
    store.save(sized(deck, 5))
    sized(deck, 4).save(path)
    for late in (store, Store(path)):
        with pytest.raises(Conflict):
            late.save(sized(deck, 6))
    assert sorted(sizes(store)[:2]) == [4, 5]


def test_only_the_oldest_saves_are_dropped(deck, path, monkeypatch):
    monkeypatch.setattr("wordlab.files.store.SAVES_KEPT", 3)
    store = tab(path)
    for size in (2, 3, 3, 4, 3):
        store.save(sized(deck, size))
    assert sizes(store) == [3, 4, 3]


def test_notes_of_format_1_are_still_recalled(path):
    store = tab(path)
    store.remember("game", "placeholder")
    [note] = path.parent.rglob("game.json")
    shutil.copy(Path(__file__).parent / "samples" / "note-format-1.json", note)
    assert store.recall("game") == {"turn": 3}
    store.remember("game", None)
    assert store.recall("game") is None
