"""The classroom, once a game's folder and its line of registration are gone."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys, wordlab
from wordlab.core import registry
del registry._BUILT_IN[{gone!r}]
sys.modules["wordlab.games.{gone}"] = None

maker = wordlab.class_maker()
maker.do_make(text={text!r}, minutes="10", teams="2")
print(maker.shown.game.deck.kind, "They are" in maker.result.html)
for name in ("last-letter", "few-syllables", "going-first"):
    try:
        wordlab.lesson(name, "play")
        print(name)
    except ValueError as error:
        assert 'needs the game "{gone}"' in str(error)
"""


@pytest.mark.parametrize(
    ("gone", "text", "left", "lessons"),
    [
        ("syllables", "Farm animals\nFruits", "topics", ["last-letter", "going-first"]),
        ("topics", "bahay, bata, guro, lapis", "syllables", ["few-syllables"]),
    ],
)
def test_the_maker_and_the_lessons_work_with_the_game_that_remains(tmp_path, gone, text, left, lessons):
    program = PROGRAM.format(gone=gone, text=text)
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == [left, "False", *lessons], done.stderr
    assert done.returncode == 0, done.stderr
