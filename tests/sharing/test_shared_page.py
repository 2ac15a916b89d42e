"""What `share` writes, and what it refuses."""

import io
import json
import re
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

import wordlab
from wordlab.cli import main
from wordlab.core.wording.catalogues import SHARED
from wordlab.core.wording.messages import Message, messages_for
from wordlab.sharing import page
from wordlab.sharing.page import shared_page


def data_in(content):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', content.decode(), re.DOTALL)[1])


def test_the_command_writes_the_file(tmp_path, small_race, capsys):
    small_race.save(tmp_path / "small.toml")
    assert main(["share", str(tmp_path / "small.toml"), "-o", str(tmp_path / "a.html"), "--credit", "By us"]) == 0
    assert data_in((tmp_path / "a.html").read_bytes())["credits"][0] == "By us"
    assert main(["share", str(tmp_path / "small.toml"), "-o", str(tmp_path / "a.pdf")]) == 2
    assert "End the name in .html" in capsys.readouterr().err


def test_a_rule_that_the_script_does_not_know_is_refused_by_name_once_it_is_changed(small_race):
    rules = [*small_race.spec.rules, wordlab.Rule("jokers", 0, "Spare covers.", low=0, high=9)]
    deck = replace(small_race.spec, name="race-with-jokers", rules=rules).deck(topics=["Fruits"])
    assert shared_page(deck)
    with pytest.raises(wordlab.DeckError, match='rule "jokers": the shared file cannot play it'):
        shared_page(deck.with_rules(jokers=2))


def test_a_deck_that_cannot_be_played_is_refused(small_race, animals):
    with pytest.raises(wordlab.DeckError):
        shared_page(small_race.with_table([]))
    with pytest.raises(wordlab.DeckError, match="too small to deal"):
        shared_page(wordlab.load("pantig").with_table([]))
    with pytest.raises(ValueError, match="class_round"):
        shared_page(replace(animals.spec, class_round=None).deck())


def test_the_noisiest_pictures_still_fit_and_a_file_that_is_too_large_is_refused(small_race, monkeypatch):
    picture = io.BytesIO()
    Image.frombytes("RGBA", (500, 500), Random(1).randbytes(1_000_000)).save(picture, "png")
    deck = small_race.with_look(logo=picture.getvalue(), back=picture.getvalue())
    assert 100_000 < len(shared_page(deck)) < 3_000_000
    monkeypatch.setattr(page, "MOST_BYTES", 100_000)
    with pytest.raises(wordlab.DeckError, match="Share a smaller deck"):
        shared_page(deck)


def test_a_designers_own_columns_stay_at_home(small_race):
    assert b"secret" not in shared_page(small_race.with_table([{"topic": "Fruits", "notes": "secret"}]))


def test_a_word_list_is_credited_where_its_words_are_shown(small_race):
    deck = wordlab.load("pantig").with_table(["ba", "ta", "ka", "la"])
    assert "CC BY-SA 4.0" in " ".join(data_in(shared_page(deck))["credits"])
    assert data_in(shared_page(small_race.with_table(["Fruits"])))["credits"] == []


def test_the_scripts_texts_are_extracted_for_translation(small_race):
    assert {Message("Help me test"), Message("{n} round to send", "{n} rounds to send")} <= set(messages_for(SHARED))
    assert Message("Say words, and pick the first letter of each.") in messages_for(small_race.spec.locales)


def test_every_script_passes_only_literals_to_its_catalogue():
    for script in SHARED.parent.parent.glob("**/sharing/**/*.js"):
        assert not re.findall(r'(?<!function )\b_(?:\.plural)?\(\s*[^"\s].*', script.read_text("utf-8")), script


def test_the_print_tab_hands_over_the_file(app):
    lab = app.open("air-routes")
    app.tab("Print")
    with lab.expect_download() as download:
        lab.get_by_role("button", name="Download one file that plays").click()
    assert download.value.suggested_filename.endswith(".html")
    assert len(data_in(download.value.path().read_bytes())["hands"]) > 10
