"""Findings on screen."""

import pytest

import wordlab
from wordlab.widgets.findings import in_a_line


@pytest.mark.parametrize(
    ("where", "message", "line"),
    [
        ("board, space Z", "Z leans on a few words.", "Z leans on a few words."),
        ("board, space A", "Any word will do.", "board, space A: Any word will do."),
        ("topics, row 3", "It has 3 answers.", "topics, row 3: It has 3 answers."),
    ],
)
def test_a_finding_in_a_line_names_its_place_once(where, message, line):
    assert in_a_line(wordlab.Finding("hint", where, message, "")) == line
