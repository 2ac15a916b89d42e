"""The shared file as people use it."""

import re

from playwright.sync_api import expect
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

import wordlab
from wordlab.core.wording.messages import messages_of
from wordlab.sharing.contents import board_data
from wordlab.widgets.desk import Desk
from wordlab.widgets.playtests.adding import Adding
from wordlab.widgets.playtests.keeping import file_of
from wordlab.words.board import Board, usual_spaces

FITS_ACROSS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth && innerWidth <= 360"


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def say(page, *words):
    for word in words:
        page.get_by_label("A word", exact=True).fill(word)
        page.keyboard.press("Enter")


def sent(page):
    expect(page.locator("textarea")).to_have_value(re.compile("^WORDLAB1 .* END0$"))
    return page.locator("textarea").input_value()


def test_back_on_a_phone_leads_to_the_menu_and_loses_nothing(opened, small_race):
    page = opened(small_race.with_rules(die=[15]), phone=True)
    press(page, "How to play", "‹ Menu", "Play in teams", "Start the game", "Roll", "Show the topic and start", "B")
    page.go_back()
    press(page, "Play in teams")
    expect(page.locator(".card")).to_contain_text("Paused")
    expect(page.locator(".seat b")).to_have_text(["1 of 4", "0 of 4"])


def test_teams_play_judge_undo_reload_and_send_a_game_on_a_phone(opened, small_race, tmp_path):
    deck = small_race.with_rules(die=[15], spaces_to_win=3)
    page = opened(deck, phone=True)
    press(page, "Play in teams")
    page.get_by_label("Name of team 1").fill("Ingrid")
    press(page, "Start the game", "Roll", "Show the topic and start")
    say(page, "apple", "The Hobbit")
    page.get_by_label("A word", exact=True).fill("ban")
    page.clock.run_for(5000)
    page.reload()
    expect(page.locator(".card")).to_contain_text("Paused")
    assert int(page.get_by_role("timer").inner_text()) <= 10
    press(page, "Resume")
    expect(page.get_by_label("A word", exact=True)).to_have_value("ban")
    assert page.evaluate(FITS_ACROSS)
    page.evaluate("window.rings = 0; ring = () => (window.rings += 1); 0")
    page.clock.run_for(10_000)
    assert page.get_by_role("timer").inner_text() == "Time!"
    assert page.evaluate("rings") == 1

    press(page, "✓ The Hobbit", "Fun: 4 of 5", "End the turn")
    expect(page.locator(".seat b")).to_have_text(["1 of 3", "0 of 3"])
    press(page, "Take back", "The Hobbit", "End the turn", "Roll", "Show the topic and start", "A", "B", "X/Y")
    press(page, "End the turn")
    expect(page.locator(".seat b")).to_have_text(["2 of 3", "3 of 3"])
    expect(page.locator(".call")).to_contain_text("Team 2 wins!")

    press(page, "Send the results")
    with page.expect_download() as download:
        press(page, "Save as a file")
    file = download.value.path()
    assert "Ingrid" not in file.read_text()
    assert deck.version in file.read_text()
    for source in (file, f"here you go\n{sent(page)}\nthanks"):
        assert list(wordlab.playtests(source).word) == ["apple", "The Hobbit", "A", "B", "X/Y"]
        assert list(wordlab.playtests(source, table="ratings").fun) == [4]
        assert list(wordlab.playtests(source, table="games").players) == [2]


def test_refusing_a_winning_word_gives_back_the_time(opened, small_race):
    page = opened(small_race.with_rules(die=[30], spaces_to_win=1))
    press(page, "Play in teams", "Start the game")
    page.keyboard.press("Space")
    page.keyboard.press("Space")
    page.keyboard.type("apple\n")
    press(page, "✓ apple", "Resume")
    assert int(page.get_by_role("timer").inner_text()) > 15


def test_a_tester_gets_the_doubtful_topics_first_and_each_round_counts_once(opened, small_race, tmp_path):
    page = opened(small_race, phone=True)
    press(page, "Help me test")
    asked = []
    for number in range(10):
        press(page, "Start")
        asked.append(page.locator(".card h2").inner_text())
        say(page, f"one{number}, two")
        page.clock.fast_forward(31_000)
        press(page, "Fun: 2 of 5", "Next topic")
    unsure = wordlab.review(small_race).query("not sure").topic
    assert len(unsure)
    assert set(asked[: len(unsure)]) == set(unsure)
    assert len(set(asked)) == 10
    page.reload()
    press(page, "Send the results")
    text = sent(page)
    press(page, "Copy as text")
    expect(page.get_by_role("status")).to_contain_text("Copied")

    desk = Desk(small_race, tmp_path)
    adding = Adding(desk, lambda: None)
    for _ in range(2):
        adding.do_paste(text)
        adding.preview.do_keep()
    kept = file_of(desk).read()
    assert [(played.topic, played.seconds, len(played.said)) for played in kept.rounds] == [(t, 30, 2) for t in asked]
    assert [rating.fun for rating in kept.ratings] == [2] * 10


def test_a_class_sees_a_hand_then_its_answers_and_keeps_its_points(opened):
    page = opened(wordlab.load("world-airports").with_table(["FRA"], "airports"))
    press(page, "Whole class", "Show the letters")
    expect(page.locator(".fitted")).not_to_contain_text("FARM")
    page.keyboard.press("Space")
    page.keyboard.press("2")
    page.reload()
    expect(page.locator(".fitted")).to_contain_text("FARM")
    expect(page.locator(".scoreboard b")).to_have_text(["0", "1"])
    assert page.locator(".fitted").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_a_browser_that_gives_a_file_no_storage_still_keeps_the_game(opened, small_race):
    page = opened(small_race)
    page.evaluate("Storage.prototype.setItem = () => { throw new Error('denied'); }; 0")
    press(page, "Play in teams", "Start the game")
    page.reload()
    expect(page.locator(".call")).to_have_text("Team 1 to roll")


def test_users_text_stays_text(opened, small_race):
    text = "</script><!--<img src=x>{name}$&"
    deck = small_race.with_table([text]).with_details(name=text).with_rules(die=[15])
    page = opened(deck.with_look(credit=text, hook=text, wording={"Roll": "<img src=x>"}))
    expect(page.locator("h1")).to_have_text(text)
    press(page, "Play in teams", "Start the game", "<img src=x>", "Show the topic and start")
    say(page, text)
    expect(page.locator(".card h2")).to_have_text(text)
    expect(page.locator(".word")).to_contain_text(text)
    assert page.title() == text
    assert page.locator("img").count() == 0


def test_every_screen_speaks_the_players_language(opened, small_race):
    def foreign(text):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", text)

    deck = small_race.with_table(["Щщ"]).with_table(["Щ"], "board").with_details(name="Щ").with_rules(die=[15])
    wording = {one.english: [foreign(one.english)] * (3 if one.plural else 1) for one in messages_of(deck)}
    page = opened(deck.with_look(language="ru", wording=wording))
    for way in range(4):
        page.locator(".home > button").nth(way).click()
        for _ in range(4):
            page.locator("kbd").evaluate_all("keys => keys.forEach((key) => key.remove())")
            assert not re.findall("[a-z]{2,}", page.locator("#app").inner_text())
            page.keyboard.press("Space")
            page.clock.fast_forward(61_000)
            page.clock.fast_forward(2000)
        page.locator("nav button").first.click()


def test_first_letters_are_read_as_python_reads_them(opened, small_race):
    words = "The Hobbit|the|a|an  apple|'tis|  Éclair|Æble|œuf|ßig|Ärlig|Øl|ñu|l’eau|L'Île|ang mga bata|ngipin|Ngayon"
    words += "|7up|_x|¡olé!|İzmir|Irmak|ırmak|ΣΟΦΟΣ|άλφα|Ёж|ĳs|Đà Nẵng|ế|e\u0301te\u0301|\u200bzoo|😀cat|!!!"
    words = [*words.split("|"), "猫", "die Übung"]
    page = opened(small_race)
    languages = ["en", "fil", "sv", "de", "fr", "es", "nl", "tr", "el", "ru", "vi", "xx"]
    boards = [Board(tuple(usual_spaces(code)), code, skip) for code in languages for skip in (True, False)]
    for board in [*boards, Board(("7", "É", "E", "Th/Z"))]:
        read = "([data, words]) => words.map((word) => [new Board(data).bare(word), new Board(data).spaceOf(word)])"
        places = [board.space_of(word) for word in words]
        wanted = [[board.bare(word), None if at is None else board.spaces[at]] for word, at in zip(words, places)]
        assert page.evaluate(read, [board_data(board), words]) == wanted, board


def test_firefox_rings_keeps_and_sends_a_round(firefox, small_race, tmp_path):
    def click(*labels):
        for label in labels:
            firefox.find_element(By.XPATH, f'//button[text()="{label}"]').click()

    firefox.get(wordlab.share(small_race.with_rules(die=[10], handicap=[10, 0.1]), tmp_path / "game.html").as_uri())
    click("Play in teams", "Start the game", "Roll", "Show the topic and start")
    firefox.switch_to.active_element.send_keys("apple", Keys.ENTER)
    click("Stop", "End the turn", "Roll", "Show the topic and start")
    firefox.find_element(By.CSS_SELECTOR, ".dial.ended")
    firefox.refresh()
    click("End the turn", "‹ Menu", "Send the results")
    firefox.find_element(By.CSS_SELECTOR, ".primary:enabled")
    text = firefox.find_element(By.TAG_NAME, "textarea").get_property("value")
    assert list(wordlab.playtests(text).word) == ["apple", ""]
