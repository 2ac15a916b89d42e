"""What cannot be read is refused, with its cause."""

import pytest

import wordlab
from wordlab import files


def test_each_limit_is_named_as_itself(refusal):
    assert "2 million cells" in refusal(("x" + "," * 1500 + "\n") * 1400)
    assert "2,000 columns" in refusal(("x," * 2001 + "\n") * 2)


@pytest.mark.parametrize("depth", [300, 900, 3000])
@pytest.mark.parametrize(
    "text",
    [
        'format = 1\nkind = "topics"\nname = %s',
        'format = 1\nkind = "topics"\n[rules]\ndie = %s',
        '{"format": 1, "kind": "topics", "tables": {"topics": %s}}',
        '{"a": %s}',
    ],
)
def test_nested_brackets_are_only_a_fault(write, text, depth):
    found = files.inspect(write(text % ("[" * depth + "]" * depth), "deck"))
    assert isinstance(found.error, wordlab.DeckError) or found.deck.kind == "topics"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing in it"),
        (",,\n,,\n", "nothing in it"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0", "password"),
        (b"PK\x03\x04oops", "damaged"),
        ('["Fruits",\n', "line 2"),
        ("[" * 100_000, "too deep"),
        ("<html><table>", "not a workbook"),
        ("Fruits\n" * 50_001, "50,000"),
        (bytes(range(256)), "not text"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_says_why(refusal, content, cause):
    assert cause in refusal(content)


def test_a_file_over_20_mb_is_refused(refusal):
    assert "20 MB" in refusal(b"x" * (20 * 2**20 + 1))
