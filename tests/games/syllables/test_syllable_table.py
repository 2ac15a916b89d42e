"""A game on screen, through its scene and in Chromium."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.games.syllables import KIND
from wordlab.games.syllables.lab.scene import SyllableScene
from wordlab.widgets.desk import Desk
from wordlab.widgets.play.match import Match


@pytest.fixture
def desk(tmp_path):
    return Desk(wordlab.load("pantig"), tmp_path)


def babble(hand_size=4):
    """A deck in which every hand has a word, and every word can be stolen once."""
    deck = KIND.deck("Babble", cards=[{"syllable": "ba", "count": 30}], wordlist=["baba", "bababa"])
    return deck.with_rules(hand_size=hand_size).with_look(language="en")


def seated(desk, deck, bots):
    match = Match(desk, wordlab.new_game(deck, len(bots), seed=1), bots)
    scene = SyllableScene(match)
    match.changed = scene.draw
    match.update()
    return scene, match.game


def test_hands_are_hidden_between_people_at_one_screen(desk):
    scene, game = seated(desk, desk.deck.with_look(language="en"), [None, None])
    assert '"pick"' not in scene.page.html.replace("&#34;", '"')
    assert "show my hand" in scene.page.html
    scene.do_look()
    assert scene.page.html.count("&#34;pick&#34;") == 8
    scene.do_move({"name": "pass"})
    assert game.to_move == 1
    assert "&#34;pick&#34;" not in scene.page.html


def test_cards_laid_before_the_lead_go_in_reading_order(desk):
    scene, game = seated(desk, desk.deck, [None, "adult"])
    first, second, third = game.hands[0][:3]
    scene.do_pick(third)
    scene.do_gap(0)
    scene.do_pick(first)
    scene.do_pick(second)
    assert scene.building.row == [first, second, *game.lead, third]


def test_the_table_can_accept_a_refused_word_and_the_deck_can_keep_it(desk):
    scene, game = seated(desk, babble(), [None, "adult"])
    for number in game.hands[0][:3]:
        scene.do_pick(number)
    scene.do_play()
    assert "not in the word list" in scene.page.html
    assert game.moves_made == 0
    scene.do_play(accepted=True)
    desk.notices.do_choose(0)
    assert game.view(0)["banks"] == [4, 0]
    assert desk.deck.table("words").word.tolist() == ["babababa"]


def test_a_hint_favours_the_decks_own_words_and_the_story_stars_them(desk):
    scene, _ = seated(desk, babble().with_table(["baba"], "words"), [None, None])
    scene.do_look()
    scene.match.ask_hint()
    scene.do_follow()
    scene.do_play()
    assert "<b>baba ★</b>" in scene.page.html


def test_after_a_bots_turn_no_hand_comes_up_unasked(desk):
    scene, game = seated(desk, KIND.deck(cards=[{"syllable": "zo", "count": 40}]), [None, "adult", None])
    for seat in (0, 2, 0):
        assert game.to_move == seat
        assert "sy-hand" in scene.page.html
        assert "&#34;pick&#34;" not in scene.page.html
        assert "<b" not in scene.page.html.partition('"sy-hand"')[2].partition("</div>")[0]
        scene.do_look()
        scene.do_move({"name": "pass"})


def test_a_word_half_laid_goes_face_down_with_its_hand(desk):
    scene, game = seated(desk, desk.deck, [None, None])
    scene.do_look()
    scene.do_pick(game.hands[0][0])
    scene.match.pause(True)
    assert scene.page.html.count("--letters") == 1  # the lead


def test_the_table_tells_what_was_really_drawn_and_which_leads_were_thrown_out(desk, table):
    game = table("zo", "zo", "ta ma:draw4 zo", pile="ba zo zo", quick_leads=True)
    game.passes()
    scene = SyllableScene(Match(desk, game.game, [None, None], big=True))
    game.lay("ba ta")
    game.place("ma")
    game.decline()
    scene.draw()
    assert "Who draws 1 card?" in scene.page.html
    game.play({"name": "aim", "seat": 0})
    scene.draw()
    for words in ("Player 1 draws 1 card<", "threw out zo, and turned up ba", "Thrown out: zo"):
        assert words in scene.page.html


def test_allowing_a_word_keeps_its_corrected_division(desk):
    deck = babble().with_table([{"word": "baba", "use": "ban", "syllables": "bab-a"}], "words")
    desk.edit(deck)
    scene, game = seated(desk, deck, [None, None])
    scene.do_look()
    scene.do_pick(game.hands[0][0])
    scene.do_play(accepted=True)
    desk.notices.do_choose(0)
    assert desk.deck.table("words").values.tolist() == [["baba", "allow", "bab-a"]]


def test_the_table_speaks_the_players_language(desk):
    wording = {"{name}: make a word": "{name}: gumawa ng salita", "Pass": "Pas", "Lead": "Pamato"}
    scene, _ = seated(desk, babble().with_look(wording=wording), [None, "adult"])
    assert all(words in scene.page.html for words in ("Player 1: gumawa ng salita", ">Pas<", "Pamato"))


def test_a_replace_card_is_built_on_in_place_of_the_lead_and_can_be_put_back(desk, table):
    game = table("zo", "ba:replace ta zo", "zo")
    scene = SyllableScene(Match(desk, game.game, [None, None], big=True))
    scene.draw()
    scene.do_replace()
    scene.do_replace()
    assert scene.building.row == game.lead
    scene.do_replace()
    scene.do_pick(game.numbers("ta")[0])
    scene.do_play()
    assert game.sees("story")[-1] == {"seat": 0, "what": "replace", "text": "bata", "number": 2}


def test_one_key_declines_a_steal_for_everyone(desk):
    scene, game = seated(desk, babble(), [None] * 4)
    for _ in range(2):
        scene.do_move(game.moves()[0])
    scene.do_nobody()
    assert (game.phase, game.to_move) == ("word", 1)


def test_two_people_play_a_game_with_a_steal_to_its_end(app):
    babble().save(app.workspace / "decks" / "babble.toml")
    page = app.open("syllable-chain", deck="decks/babble.toml")
    app.tab("Play", "Whole game")
    page.locator(".wl-seating select").first.select_option("2")
    expect(page.get_by_label("Played by")).to_have_count(2)
    page.get_by_label("Played by").last.select_option("")
    page.get_by_label("Name", exact=True).first.fill("Ana")
    page.get_by_label("Name", exact=True).last.fill("Ben")

    def click(name):
        page.get_by_role("button", name=name).click(delay=300)  # slower than a double click

    def lay(cards, prompt):
        expect(page.locator(".sy-prompt:visible")).to_contain_text(prompt)
        for laid in range(cards):
            page.locator(".sy-hand button:not(.sy-laid)").first.click()
            if "lead" not in prompt:
                expect(page.locator(".sy-laid")).to_have_count(laid + 1)

    click("Start the game")
    click("I am Ana")
    lay(1, "Ana: make a word")
    page.keyboard.press("Enter")
    lay(1, "Ana: choose the next lead")
    click("I am Ben")
    lay(1, "Ben: can you steal it?")
    click("Steal “bababa”")
    expect(page.locator(".sy-chain")).to_have_text("1 baba → 2 bababa")
    page.get_by_role("button", name="No steal").dblclick()  # the second click must not pass Ben's turn
    click("I am Ben")
    lay(2, "Ben: make a word")
    click("Play “bababa”")
    lay(1, "Ben: choose the next lead")
    click("No steal")
    click("I am Ana")
    lay(2, "Ana: make a word")
    click("Play “bababa”")
    lay(1, "Ana: choose the next lead")
    expect(page.locator(".sy-end")).to_have_text("Ana wins!")
    page.keyboard.press("Backspace")
    expect(page.locator(".sy-prompt:visible")).to_contain_text("Ana: choose the next lead")


def test_a_word_is_laid_by_touch_on_an_upright_tablet(app):
    babble().save(app.workspace / "decks" / "babble.toml")
    app.page.set_viewport_size({"width": 820, "height": 1100})
    screen = app.page.context.new_cdp_session(app.page)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page = app.open("syllable-chain", deck="decks/babble.toml", tab="projector")

    def tap(control):
        expect(control).to_be_in_viewport(ratio=1)
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 40
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    tap(page.get_by_role("button", name="Start the game"))
    tap(page.get_by_label("Lay cards before"))
    expect(page.get_by_label("Lay cards before")).to_have_attribute("aria-pressed", "true")
    tap(page.locator(".sy-hand button").first)
    tap(page.get_by_role("button", name="Play “baba”"))
    expect(page.locator(".sy-story")).to_contain_text("made baba")
