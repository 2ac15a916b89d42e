"""An action carries the screen that it was drawn for: a stale one is dropped, and honest quick input is not."""

import json
import re
from html import unescape

import pytest

import wordlab
from wordlab.core.proposals import Proposal
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import button, h
from wordlab.widgets.pane import Pane
from wordlab.widgets.stage import Stage


def aim(page, do, **marks):
    """The message that the browser would send now for the first control that calls `do`."""
    control = next(c for c in map(unescape, re.findall('data-send="(.*?)"', page.html)) if json.loads(c)["do"] == do)
    return json.loads(control) | {"control": control, "screen": page.screen, "drawing": page.drawing} | marks


class Toy(Pane):
    def __init__(self, desk):
        super().__init__(desk)
        self.picked = []
        self.content = None

    def draw(self):
        cards = [button(card, card) for card in ("ant", "bee") if card not in self.picked]
        steps = button("Add", "add"), button("Count", "count"), button("Play", "play", enabled=bool(self.picked))
        self.page.show(cards, steps, h("input", do="note"), h("p", self.picked))

    def do_ant(self):
        self.do_note("ant")

    def do_bee(self):
        self.do_note("bee")

    def do_count(self):
        self.do_note("+")

    def do_play(self):
        self.do_note("played")

    def do_note(self, value):
        self.picked.append(value)
        self.draw()

    def do_add(self):
        deck = self.desk.deck
        self.desk.apply(Proposal(deck, deck.with_table([*deck.rows(), {"word": "yak"}]), "add a card"))

    def do_upload(self, name, content):
        self.content = content

    def do_fail(self):
        raise ValueError("That will not do.")


@pytest.fixture
def toy(animals, tmp_path):
    return Stage(animals, Toy, tmp_path).pane


def test_a_fix_clicked_twice_is_made_once_although_its_button_looks_the_same(toy):
    click = aim(toy.page, "add")
    toy.page.receive(click)
    toy.page.receive(click | {"repeat": True})
    assert len(toy.desk.deck.rows()) == 21
    toy.page.receive(aim(toy.page, "add"))
    assert len(toy.desk.deck.rows()) == 22


def test_a_preview_lists_a_removal_however_many_rows_are_added(toy):
    deck = toy.desk.deck
    toy.desk.propose(Proposal(deck, deck.with_table([*deck.rows()[1:], *(f"a{n}" for n in range(300))]), "grow"))
    html = toy.desk.notices.html
    assert html.index("Cards: 300 added and 1 removed") < html.index("Removed “ant”") < html.index("200 more added")
    assert toy.desk.deck == deck


def test_cards_clicked_before_the_redraw_all_count_but_one_that_has_gone_does_not(toy):
    for click in [aim(toy.page, do) for do in ("ant", "bee", "ant")]:
        toy.page.receive(click)
    assert toy.picked == ["ant", "bee"]


@pytest.mark.parametrize(("repeat", "counted"), [(False, 1), (True, 3)])
def test_an_impatient_click_counts_only_on_a_control_made_for_repeating(toy, repeat, counted):
    click = aim(toy.page, "count", repeat=repeat)
    for _ in range(3):
        toy.page.receive(click)
    assert len(toy.picked) == counted


def test_a_key_for_a_disabled_control_counts_only_if_the_key_before_it_enabled_it(toy):
    enter = aim(toy.page, "play", repeat=True)
    toy.page.receive(enter)
    assert toy.picked == []
    toy.page.receive(aim(toy.page, "ant"))
    toy.page.receive(enter)
    assert toy.picked == ["ant", "played"]


def test_typing_outlives_a_change_of_screen(toy):
    typed = aim(toy.page, "note", typed=True, args={"value": "kept"})
    toy.do_add()
    toy.page.receive(typed)
    assert toy.picked == ["kept"]


def test_undo_twice_goes_back_twice(animals, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lab = wordlab.lab(animals)
    for size in (2, 3, 4):
        lab.deck = lab.deck.with_rules(hand_size=size)
    undo = aim(lab.bar.page, "undo", repeat=True)
    lab.bar.page.receive(undo)
    lab.bar.page.receive(undo)
    assert lab.deck.rules["hand_size"] == 2


def test_an_answer_to_one_question_never_answers_the_next(toy):
    notices = toy.desk.notices
    answers = []
    notices.ask("First?", {"Yes": lambda: notices.ask("Second?", {"Yes": lambda: answers.append("second")})})
    yes = aim(notices, "choose", repeat=True)
    notices.receive(yes)
    notices.receive(yes)
    assert "Second?" in notices.html
    assert answers == []


def test_nothing_of_a_pane_outlives_its_deck(animals, tmp_path):
    stage = Stage(animals, Toy, tmp_path)
    old = stage.pane
    old.page.receive(aim(old.page, "ant"))
    late = aim(old.page, "add")
    old.page.receive({"do": "fail"})
    stage.desk.open(animals.with_details(name="Other"))
    old.page.receive(late)
    assert (stage.pane.picked, len(stage.desk.deck.rows()), stage.desk.notices.html) == ([], 20, "")


def test_an_error_goes_at_the_next_try_and_the_browser_is_told_of_the_refusal(toy):
    toy.page.receive({"do": "fail", "ticket": ["tab", 1]})
    assert toy.page.heard == {"sender": "tab", "number": 1, "refused": True}
    assert "will not do" in toy.desk.notices.html
    toy.page.receive(aim(toy.page, "ant"))
    assert toy.desk.notices.html == ""


def test_a_message_sent_again_after_a_break_is_heard_once(toy):
    for number in (1, 1, 2):
        toy.page.receive({"do": "note", "args": {"value": number}, "ticket": ["tab", number]})
    assert toy.picked == [1, 2]


def test_a_file_is_put_together_from_its_pieces_and_refused_if_one_is_lost(toy):
    upload = {"do": "upload", "args": {"name": "a.txt"}, "pieces": "file", "size": 4}
    toy.page.receive({"piece": 0}, [b"ab"])
    toy.page.receive(upload)
    assert (toy.content, "was lost" in toy.desk.notices.html) == (None, True)
    toy.page.receive({"piece": 0}, [b"ab"])
    toy.page.receive({"piece": 1}, [b"cd"])
    toy.page.receive(upload)
    assert toy.content == b"abcd"


def test_a_cell_typed_as_undo_moves_its_row_is_refused_and_one_above_is_not(animals, tmp_path):
    stage = Stage(animals, lambda desk: TableEditor(desk, "cards"), tmp_path)
    grid = stage.pane.grid
    grid.receive({"do": "delete", "args": {"rows": [5]}, "screen": 0, "last_row": 5})
    stage.desk.undo()
    for row in (2, 7):
        grid.receive({"do": "set", "args": {"cells": [[row, "count", "9"]]}, "screen": 0, "last_row": row})
    assert [row for row, card in enumerate(stage.desk.deck.rows()) if card["count"] == 9] == [2]
    assert "rows moved" in stage.desk.notices.html
