"""Each script is a second version of its game's rules, so what it plays must replay in Python to the same boards."""

from pathlib import Path

import pytest
from selenium.webdriver.common.by import By

import wordlab
from wordlab.files.playtests.results import results_in

RANDOM_PLAY = (Path(__file__).parent / "random_play.js").read_text("utf-8")
WORDS = ["apple", "Apple", "an apple", "The Hobbit", "a bee", "bee", "yak", "Xylophone", "éclair", "Ábaco", "!", "h"]
COVERED = ".seat strong, .seat .covered, .call, .card h2"

RACE_RULES = [
    {},
    {"mode": "track", "track": [10, "free", "remove", 20, 30], "skip_articles": False},
    {"spaces_to_win": 2, "equal_turns": True, "free_covers": 3},
    {"swap_topics": True, "die": [30, "remove", "free"], "free_covers": 0, "handicap": [2, 0.5], "remove_seconds": 40},
    {"die": [20, "remove", "remove", "remove"], "max_turns": 10},
]
LIST_RULES = [
    {},
    {"unique_points": 3, "shared_points": 2, "alliteration": True, "rounds": 4, "skip_articles": False},
    {"list_size": 2, "max_turns": 10, "rounds": 1, "unique_points": 0, "seconds": 60, "reading_seconds": 1},
]
SCORES = ".scores b, .ending .call"


@pytest.fixture
def small_lists():
    deck = wordlab.load("one-letter").with_table(["Fruits", "Birds", "Colours", "Animals", "Sports"])
    return deck.with_table(["A", "B", "B", "H", "Y"], "die").with_rules(list_size=3)


def replayed(deck, steps, teams):
    log = wordlab.new_game(deck, [f"Team {seat + 1}" for seat in range(teams)]).log
    return wordlab.replay(log | {"steps": steps})


def verdict(game):
    names = [game.names[seat] for seat in game.winners]
    if len(names) > 1:
        return f"★ {', '.join(names[:-1])} and {names[-1]} share the win ★"
    return f"★ {names[0]} wins! ★" if names else "★ Nobody won ★"


def check_race(deck, seen, teams):
    for moment in seen:
        game = replayed(deck, moment["steps"], teams)
        boards = [text for name, covered in zip(game.names, game.view(0)["covered"]) for text in (name, *covered)]
        call, *shown = moment["shown"]
        assert shown == boards
        if game.over:
            assert call == verdict(game)
        elif game.phase == "roll":
            assert call == f"{game.names[game.to_move]} to roll"
    assert game.over


@pytest.mark.parametrize("rules", RACE_RULES)
def test_a_race_played_in_chromium_replays_in_python(opened, small_race, rules):
    deck = small_race.with_rules(**rules)
    page = opened(deck)
    for label in ("Play in teams", "Add a team"):
        page.get_by_role("button", name=label).click()
    for seed in (1, 2):
        page.get_by_role("button", name="Start the game").click()
        check_race(deck, page.evaluate(f"({RANDOM_PLAY})({seed}, {WORDS}, {COVERED!r}, 3000)"), 3)
        page.get_by_role("button", name="Play again").click()


def test_the_script_draws_the_topics_and_gives_the_seconds_that_python_does(opened, small_race):
    deck = small_race.with_rules(**RACE_RULES[3])
    played = opened(deck).evaluate("""() => {
        const game = new TopicRace(3, 5);
        const turns = range(40).map(() => {
            game.play({ name: "roll" });
            if (game.phase === "target") game.play({ name: "target", seat: (game.toMove + 1) % 3 });
            if (game.phase === "words" && game.turns % 2) game.play({ name: "redraw" });
            const turn = [game.steps.length - 1, game.turn.topic ?? null, game.turn.seconds];
            if (game.phase === "words") game.play({ name: "time_up" });
            return turn;
        });
        return { turns, steps: game.steps };
    }""")
    game = replayed(deck, played["steps"], 3)
    for moves, topic, seconds in played["turns"]:
        turn = game.at(moves).turn
        assert (turn.topic, turn.seconds) == (topic, seconds)


def test_games_played_in_firefox_replay_in_python(firefox, small_race, small_lists, tmp_path):
    race = small_race.with_rules(**RACE_RULES[1])
    lists = small_lists.with_rules(**LIST_RULES[1])
    for deck, watched, check in ((race, COVERED, check_race), (lists, SCORES, check_lists)):
        firefox.get(wordlab.share(deck, tmp_path / f"{deck.kind}.html").as_uri())
        for _ in ("Play in teams", "Start the game"):
            firefox.find_element(By.CSS_SELECTOR, ".primary").click()
        check(deck, firefox.execute_script(f"return ({RANDOM_PLAY})(3, {WORDS}, {watched!r}, 3000)"), 2)


def check_lists(deck, seen, teams):
    for moment in seen:
        game = replayed(deck, moment["steps"], teams)
        scores = [str(score) for score in game.scores]
        assert moment["shown"] == ([verdict(game), *scores] if game.over else scores)
    assert game.over


@pytest.mark.parametrize("rules", LIST_RULES)
def test_one_letter_played_in_chromium_replays_in_python(opened, small_lists, rules):
    deck = small_lists.with_rules(**rules)
    page = opened(deck)
    for label in ("Play in teams", "Add a team", "Start the game"):
        page.get_by_role("button", name=label).click()
    check_lists(deck, page.evaluate(f"({RANDOM_PLAY})(1, {[*WORDS, 'big blue bee']}, {SCORES!r}, 3000)"), 3)


def test_typed_answers_score_as_python_scores_them_and_come_back_as_cued_rounds(opened, small_lists):
    deck = small_lists.with_table(["B"], "die").with_table(["Fruits", "Birds", "Colours"])
    deck = deck.with_rules(rounds=1, unique_points=5, shared_points=2, alliteration=True)
    sheets = [["Banana", "big blue bird", "banana"], ["the banana", "crow", ""]]
    page = opened(deck, phone=True)
    for label in ("Play in teams", "Start the game", "Start"):
        page.get_by_role("button", name=label).click()
    game = replayed(deck, page.evaluate("state.match.deal"), 2)
    assert page.locator(".topics li").all_inner_texts() == list(game.round.topics)
    page.clock.fast_forward(121_000)
    for line, label in enumerate(("Next topic", "Next topic", "Score the round")):
        for seat, sheet in enumerate(sheets):
            page.get_by_label(f"The answer of Team {seat + 1}").fill(sheet[line])
        page.reload()
        page.get_by_role("button", name=label).click()
    for move in [{"name": "write", "answers": sheet} for sheet in sheets] + [{"name": "agree"}] * 2:
        game.play(move)
    assert page.locator(".scores b").all_inner_texts() == [str(score) for score in game.scores] == ["9", "2"]

    [result], faults = results_in(page.evaluate("asChatText(JSON.stringify(result()))"), "chat")
    assert not faults
    assert {(one.cued, one.needed, one.seconds) for one in result.rounds} == {(True, ("B",), 120)}
    assert [one.words() for one in result.rounds] == [["Banana"], ["big blue bird"], [], ["the banana"], [], []]


def test_a_tester_of_one_letter_gives_one_answer_on_the_letter(opened, small_lists):
    page = opened(small_lists.with_table(["B"], "die").with_rules(rounds=1))
    for label in ("Help me test", "Start"):
        page.get_by_role("button", name=label).click()
    for word in ("crow", "bat"):
        page.get_by_label("A word", exact=True).fill(word)
        page.keyboard.press("Enter")
    [result], _ = results_in(page.evaluate("JSON.stringify(result())"), "file")
    assert [(one.cued, one.needed, one.words()) for one in result.rounds] == [(True, ("B",), ["bat"])]
