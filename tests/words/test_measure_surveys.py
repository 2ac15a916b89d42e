import runpy
from pathlib import Path

import pandas as pd
import pytest

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "measure_surveys.py"))


def survey(topic, **people):
    return pd.DataFrame({"topic": topic, "answer": list(people), "people": list(people.values())})


def test_each_of_our_first_ten_answers_matches_at_most_one_of_theirs():
    theirs = survey("", **{"the red hats": 50, "cap/hat": 30, "scarf": 20})
    assert SCRIPT["found"](["hat"], theirs) == pytest.approx(0.5)
    assert SCRIPT["found"](["hat", "woolly cap"], theirs) == pytest.approx(0.8)
    assert SCRIPT["found"](["a very long woolly scarf", *"bcdefghij", "scarf"], theirs) == 0


def test_an_unknown_topic_finds_nothing_and_scores_blind():
    surveys = pd.concat([survey("Fruits", apple=60, hammer=40), survey("1234", one=10)])
    known, unknown = SCRIPT["scores"](surveys).itertuples()
    assert (known.found, known.letters) == pytest.approx((0.6, 0.6))
    assert (unknown.found, unknown.letters) == (0, unknown.blind)
