"""Each script is a second version of its game's rules, so what it plays must replay in Python to the same boards."""

from pathlib import Path

import pytest
from selenium.webdriver.common.by import By

import wordlab

RANDOM_PLAY = (Path(__file__).parent / "random_play.js").read_text("utf-8")
WORDS = ["apple", "Apple", "an apple", "The Hobbit", "a bee", "bee", "yak", "Xylophone", "éclair", "Ábaco", "!", "h"]
COVERED = ".seat strong, .seat .covered, .call"

RACE_RULES = [
    {},
    {"mode": "track", "track": [10, "free", "remove", 20, 30], "skip_articles": False},
    {"spaces_to_win": 2, "equal_turns": True, "free_covers": 3},
    {"swap_topics": True, "die": [30, "remove", "free"], "free_covers": 0, "handicap": [2, 0.5], "remove_seconds": 40},
    {"die": [20, "remove", "remove", "remove"], "max_turns": 10},
]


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


def test_a_race_played_in_firefox_replays_in_python(firefox, small_race, tmp_path):
    deck = small_race.with_rules(**RACE_RULES[1])
    firefox.get(wordlab.share(deck, tmp_path / "game.html").as_uri())
    for _ in ("Play in teams", "Start the game"):
        firefox.find_element(By.CSS_SELECTOR, ".primary").click()
    check_race(deck, firefox.execute_script(f"return ({RANDOM_PLAY})(3, {WORDS}, {COVERED!r}, 3000)"), 2)
