import runpy
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import pandas as pd
import pytest

import wordlab

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "measure_difficulty.py"))


def test_matching_pace_undoes_a_change_of_pace():
    chances = np.array([0.8, 0.3, 0.05, 0])
    slower = 1 - (1 - chances) ** 0.6
    assert SCRIPT["at_pace"](chances, slower.sum()) == pytest.approx(slower)


def test_people_who_do_as_predicted_score_perfectly_and_an_unknown_topic_scores_nothing():
    chances = wordlab.coverage(SCRIPT["deck_of"](pd.Series(["Fruits"]))).loc["Fruits"].tolist()
    by_letter = dict(zip(ascii_lowercase, [*chances[:24], 0, chances[24]]))
    letters = pd.DataFrame([{"source": "s", "topic": t, "seconds": 30, **by_letter} for t in ("Fruits", "1234")])
    words = [(topic, word) for topic in letters.topic for word in ("Apples", "banana", "pear", "hammer")]
    top_words = pd.DataFrame(words, columns=["topic", "word"]).assign(source="s")
    known, unknown = SCRIPT["scores"](letters, top_words, True)[["spearman", "error", "top 20"]].to_numpy()
    assert known == pytest.approx([1, 0, 0.75], abs=1e-3)
    assert unknown == pytest.approx([0, np.mean(chances), 0])
