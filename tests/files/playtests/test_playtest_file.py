"""The playtest file beside a deck."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import wordlab
from wordlab import DeckError, Profile
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said, TimedGame
from wordlab.files.playtests import PlaytestFile
from wordlab.games.topics import KIND

SAMPLE = (Path(__file__).parents[1] / "playtests-format-1.json").read_text("utf-8")
SECOND_SAMPLE = Path(__file__).parents[1] / "playtests-format-2.json"
SAID = (Said("äpple", 2.5), Said("bil", None, False))
ROUND = Round("Frukter", 15, ("A", "B", "X/Y", "Ä"), ("B", "Ä"), SAID, True, "5c1f09aa")
GROUP = Profile(pace=0.8, hunting=2.5)
DECK = KIND.deck("Test", "en", topics=["Fruits", "Animals"])
EVERYTHING = Playtests(
    (ROUND, Round("Djur", 10, ("A", "B"), ("B",), (Said("björn", 4, True, True),), True, "b7", "3FA2C", cued=True)),
    GROUP,
    (Rating("Frukter", 4, "5c1f09aa"),),
    (TimedGame(31.5, 3, "g1", "3FA2C"),),
)


@pytest.fixture
def file(tmp_path):
    return PlaytestFile(tmp_path / "my.deck.toml")


def only(*rounds):
    return Playtests(rounds)


def test_the_first_format_opens_whole_and_loses_nothing_when_it_gains_a_rating(file):
    file.path.write_text(SAMPLE, "utf-8")
    assert file.read() == Playtests((ROUND,), GROUP)
    file.keep(Playtests(ratings=EVERYTHING.ratings))
    assert file.read() == Playtests((ROUND,), GROUP, EVERYTHING.ratings)


def test_the_second_format_is_read_and_is_what_is_written_beside_the_deck(file):
    file.keep(EVERYTHING)
    file.keep_profile(GROUP)
    assert file.path.name == "my.deck.playtests.json"
    assert file.path.read_text("utf-8") == SECOND_SAMPLE.read_text("utf-8")
    assert file.read() == EVERYTHING


def test_a_changed_verdict_is_not_a_new_round(file):
    other = ROUND._replace(id="other")
    judged = ROUND._replace(said=SAID[:1])
    file.keep(only(ROUND, other))
    file.keep(only(judged))
    assert file.read().rounds == (judged, other)


def test_a_rating_goes_with_its_round_and_the_group_with_the_last(file):
    file.keep(EVERYTHING)
    file.keep_profile(GROUP)
    file.drop([ROUND.id])
    assert not file.read().ratings
    assert file.read().profile == GROUP
    file.drop(["b7"])
    assert file.read() == Playtests(games=EVERYTHING.games)


def test_two_processes_that_keep_rounds_at_once_lose_none(file, tmp_path):
    script = """if True:
        import sys
        from wordlab.core.playtests.rounds import Playtests, Round
        from wordlab.files.playtests import PlaytestFile
        print(flush=True)
        input()
        for n in range(40):
            PlaytestFile(sys.argv[1]).keep(Playtests((Round("A", 30, (), (), (), id=f"{sys.argv[2]}{n}"),)))
    """
    command = [sys.executable, "-c", script, str(tmp_path / "my.deck.toml")]
    labs = [subprocess.Popen([*command, name], stdin=subprocess.PIPE, stdout=subprocess.PIPE) for name in "ab"]
    for lab in labs:
        lab.stdout.readline()
    for lab in labs:
        lab.stdin.write(b"\n")
        lab.stdin.flush()
    for lab in labs:
        lab.communicate()
    assert len(file.read().rounds) == 80


def test_a_line_copied_in_an_editor_is_another_round(file):
    line = SAMPLE.splitlines()[3]
    file.path.write_bytes(SAMPLE.replace(line, f"{line},\n{line}").replace("\n", "\r\n").encode("utf-8-sig"))
    file.keep(only(ROUND._replace(id="third")))
    assert len(file.read().rounds) == 3


def test_a_deck_file_gives_the_playtests_beside_it(file, tmp_path):
    DECK.save(tmp_path / "my.deck.toml")
    assert wordlab.playtests(tmp_path / "my.deck.toml").empty
    file.keep(EVERYTHING)
    assert list(wordlab.playtests(tmp_path / "my.deck.toml").word) == ["äpple", "bil", "björn"]
    assert list(wordlab.playtests([file.path, SECOND_SAMPLE], table="games").minutes) == [31.5]
    with pytest.raises(DeckError, match="no such file"):
        wordlab.playtests("from.csv")


@pytest.mark.parametrize(
    ("damaged", "message"),
    [
        (SAMPLE[:250], "line 4: the file is damaged"),
        ("", "line 1"),
        ("[]", "format"),
        (SAMPLE.replace('"format": 1', '"format": 3'), "Upgrade wordlab"),
        (SAMPLE.replace('"seconds": 15', '"seconds": "long"'), 'round 1: "seconds" cannot be "long"'),
        (SAMPLE.replace('"seconds": 15', '"seconds": NaN'), "round 1: a round cannot last"),
        (SAMPLE.replace('"typed"', '"typo"'), 'Did you mean "typed"'),
        (SAMPLE.replace('"B Ä"', '"Q"'), '"Q" is needed, but not on the board'),
        (SAMPLE.replace('"word": "bil", ', ""), "round 1, word 2"),
        ('{"format": 2, "rounds": [], "ratings": [{"topic": "A", "fun": 9}]}', "rating 1: fun cannot be 9"),
        ('{"format": 2, "rounds": [], "games": [{"minutes": 0, "players": 2}]}', "game 1: a game cannot last"),
        (SAMPLE.replace("0.8", "-1"), "profile: pace cannot be -1"),
    ],
)
def test_a_damaged_file_is_named_never_written_over_and_can_be_set_aside(file, damaged, message):
    file.path.write_text(damaged, "utf-8")
    for change in (lambda: file.keep(only(ROUND)), lambda: file.drop(["x"]), lambda: file.keep_profile(GROUP)):
        with pytest.raises(DeckError, match=f"^my.deck.playtests.json.*{re.escape(message)}"):
            change()
    assert file.set_aside().read_text("utf-8") == damaged
    assert file.read() == Playtests()
