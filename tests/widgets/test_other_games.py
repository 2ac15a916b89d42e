"""Another game's deck is one choice away, in the menu of decks."""

import wordlab


def test_a_topic_deck_is_chosen_from_the_menu_of_one_letter_and_itself_stays_as_it_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    race = wordlab.load("kids").with_table(["Fruits", "Tools"])
    race.save("kids.toml")
    lab = wordlab.lab(wordlab.load("one-letter").with_table(["Animals"]))
    assert "New from Kids (Topic Race)" in lab.bar.page.html

    lab.bar.do_open(str(lab.desk.workspace / "kids.toml"))
    assert (lab.deck.kind, lab.deck.name, lab.deck.player) == ("lists", "Kids: One Letter", "child")
    assert list(wordlab.load(lab.desk.store.path).table().topic) == ["Fruits", "Tools"]
    assert wordlab.load("kids.toml") == race
