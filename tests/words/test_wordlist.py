import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlab.words.lexicon import Lexicon
from wordlab.words.wordlist import Entry, read_word_list, words_in

BAHAY = ("ba", "hay")


def words(text):
    return [entry.word for entry in read_word_list(text)]


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("bahay", Entry("bahay")),
        ("3. bahay", Entry("bahay")),
        ("bahay 12", Entry("bahay", 12)),
        ("bahay: 12", Entry("bahay", 12)),
        ("     12 bahay", Entry("bahay", 12)),
        ("7\tbahay\t12", Entry("bahay", 12)),
        ('bahay,"1,200"', Entry("bahay", 1200)),
        ("bahay;0,5", Entry("bahay", 0.5)),
        ("ba-hay", Entry("bahay", None, BAHAY)),
        ("ba·hay", Entry("bahay", None, BAHAY)),
        ("ba - hay", Entry("bahay", None, BAHAY)),
        ("bahay ba-hay", Entry("bahay", None, BAHAY)),
        ("bahay\t12\tba-hay", Entry("bahay", 12, BAHAY)),
        ("bahay, ba.hay, 12", Entry("bahay", 12, BAHAY)),
        ("mag-a·ral", Entry("mag-aral", None, ("mag", "a", "ral"))),
        ("ice cream 3", Entry("ice cream", 3)),
        ("col·lecció", Entry("col·lecció")),
    ],
)
def test_a_line_is_a_word_with_or_without_a_count_and_a_division(line, entry):
    assert read_word_list(line) == [entry]


def test_comments_blank_lines_and_windows_habits_are_ignored():
    assert words("\ufeff# Week 1\r\n\r\naso  # dog\r\n,,\r\npusa,,\r\n") == ["aso", "pusa"]


@pytest.mark.parametrize("header", ["word,count", "Salita\tBilang", "word count", "ord;antal"])
def test_a_header_is_not_a_word(header):
    assert read_word_list(f"{header}\nbahay,12") == [Entry("bahay", 12)]


def test_a_header_picks_the_columns():
    text = "Rank,Meaning,Word,Syllables,Frequency\n1,house,bahay,ba-hay,12\n2,dog,aso,2,5"
    assert read_word_list(text) == [Entry("bahay", 12, BAHAY), Entry("aso", 5)]


def test_a_first_word_is_not_mistaken_for_a_header():
    assert words("salita\nbahay") == ["salita", "bahay"]
    assert words("word 3\nhouse 2") == ["word", "house"]


def test_real_hyphens_are_spelling():
    text = ["araw-araw", "mag-aral", "pag-ibig", "x-ray", "yo-yo", "ice-cream", "pusa", "bahay", "kapatid"]
    assert read_word_list("\n".join(text)) == [Entry(word) for word in text]


def test_a_list_may_divide_only_some_words():
    assert words("aso\npusa\nba-hay\naraw-araw") == ["aso", "pusa", "bahay", "araw-araw"]


def test_a_list_in_syllables_may_have_long_ones():
    assert words("teach-er\nschool\nplay-ground") == ["teacher", "school", "playground"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bahay\ttwelve", '"twelve" is neither a count nor the syllables'),
        ("bahay ba-hya", '"ba-hya" is neither'),
        ("bahay\t-3", '"-3" is not a count'),
        ("12", "has no word"),
        ("<html>", "is not a word"),
    ],
)
def test_an_error_names_the_line_and_the_cause(line, cause):
    with pytest.raises(ValueError, match=f"line 3: .*{cause}"):
        read_word_list(f"aso\n\n{line}")


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "word,count", None, b"aso"])
def test_a_list_needs_words(text):
    with pytest.raises(ValueError, match="one word on each line"):
        read_word_list(text)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text("abnoé12-·.,;\t\n \"#'") | st.text(max_size=12))
def test_any_text_gives_a_lexicon_or_an_error_that_says_where(text):
    try:
        entries = read_word_list(text)
    except ValueError as error:
        assert "ord list" in str(error)
    else:
        assert all(entry.word in Lexicon.from_entries(entries, "fil") for entry in entries)


def test_a_text_gives_each_word_once_in_order():
    text = "“Ako’y nag-aaral araw-araw,” sabi ng batà—ng BATA! Tingnan: www.example.org, ika-4, 2024."
    assert words_in(text, "fil") == ["ako", "nag-aaral", "araw-araw", "sabi", "ng", "bata", "tingnan"]


def test_an_english_text_keeps_its_contractions_and_compounds():
    assert words_in("The dog's well-known--don't!", "en") == ["the", "dog", "well-known", "don't"]


def test_a_vocabulary_list_may_be_numbered_or_divided():
    assert words_in("1. ba-hay\n2. a-so\n3. pu·sa", "fil") == ["bahay", "aso", "pusa"]
