"""Word lists as people really keep them."""

import pytest

import wordlab
from wordlab import files
from wordlab.files.lists import read_topics, read_words
from wordlab.words.wordlist import Entry

BAHAY = ("ba", "hay")


def words(text, language="en", **options):
    return [entry.word for entry in read_words(text, language, **options)]


def counts(text):
    return [entry.count for entry in read_words(text, "en")]


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("bahay", Entry("bahay")),
        ("3. bahay", Entry("bahay")),
        ("bahay 12", Entry("bahay", 12)),
        ("bahay: 12", Entry("bahay", 12)),
        ("bahay (12)", Entry("bahay", 12)),
        ("bahay 1,200", Entry("bahay", 1200)),
        ("     12 bahay", Entry("bahay", 12)),
        ("7\tbahay\t12", Entry("bahay", 12)),
        ('bahay,"1,200"', Entry("bahay", 1200)),
        ("bahay;0,5", Entry("bahay", 0.5)),
        *((f"ba{mark}hay", Entry("bahay", None, BAHAY)) for mark in ("-", "·", " - ", "/", "|", ";", ".")),
        ("bahay ba-hay", Entry("bahay", None, BAHAY)),
        ("bahay\t12\tba-hay", Entry("bahay", 12, BAHAY)),
        ("bahay, ba.hay, 12", Entry("bahay", 12, BAHAY)),
        ("mag-a·ral", Entry("mag-aral", None, ("mag", "a", "ral"))),
        ("ice cream 3", Entry("ice cream", 3)),
        ("col·legi", Entry("col·legi")),
        ("bahay (n.)", Entry("bahay")),
    ],
)
def test_a_line_is_a_word_with_or_without_a_count_and_a_division(line, entry):
    assert read_words(line, "fil") == [entry]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"pusa{mark}cat\nbahay{mark}a house, a home\naraw{mark}sun"
            for mark in (" - ", " – ", ": ", ":", " = ", "\t")
        ),
        *(f"pusa{mark}cat\nbahay{mark}house\naraw{mark}sun" for mark in (",", ";", ", ", " | ", "—", "\t")),
        "pusa - cat, kitten\nbahay - house, home\naraw - sun, day",
        "pusa,cat;bahay,house;araw,sun",
        "pusa\tcat;bahay\thouse;araw\tsun;",
        "pusa (cat)\nbahay (house)\naraw (sun, day)",
        *(f"{header}\npusa\tcat\nbahay\thouse\naraw\tsun" for header in ("Term\tDefinition", "Front\tBack")),
        "Filipino,English\npusa,cat\nbahay,house\naraw,sun",
        "Word - Meaning\npusa - cat\nbahay - house\naraw - sun",
        "Meaning,Word\ncat,pusa\nhouse,bahay\nsun,araw",
        "pusa\tface\nbahay\tword\naraw\tname",
        '#html:true\n<b>pusa</b>\tcat<br>x\nbahay [sound:b.mp3]\t"a\nb"\naraw&nbsp;\tsun',
        "#separator:tab\n#guid column:1\nxYz\tpusa\tcat\nq%1\tbahay\thouse\nAb\taraw\tsun",
        "pusa\tnoun\tcat\nbahay\tnoun\thouse\naraw\tnoun\tsun",
        "\ufeff# Week 1\r\n\r\npusa  # cat\r\n,,\r\nbahay,,\r\na\u200braw\r\n",
        *(f"{one}pusa\n{two}bahay\n{three}araw" for one, two, three in [["1.", "2.", "3."], ["1)", "2)", "3)"], "•••"]),
        "Week 1\n1. pusa - cat\n2. bahay - house\n\nWeek 2\naraw - sun\n\nTODO",
        "1 pusa\n2 bahay\n3 araw",
        "1. pusa - cat\n2. bahay - house\n3. araw - sun",
        "Week 1\npusa\nbahay\n\nWeek 2\naraw",
        "Unit 3: At home\n1. pusa\n2. bahay\n3. araw",
        "Week 1: pusa, bahay\nWeek 2: araw",
        "EASY ONES\npusa\nbahay\naraw\n\nTODO",
        "Spelling list\n\npusa\nbahay\naraw",
        "My list\nWord\npusa\nbahay\naraw",
        "pusa, bahay, araw",
        "pusa bahay araw",
        "pusa, bahay\naraw",
        "1,pusa\n2,bahay\n3,araw",
        "pusa,101\nbahay,102\naraw,104",
        "rank,word\n5,pusa\n9,bahay\n70,araw",
        "word,length\npusa,4\nbahay,5\naraw,4",
        '["pusa", "bahay", "araw"]',
        '[{"term": "pusa", "definition": "cat"}, {"term": "bahay"}, {"term": "araw"}]',
        "3\npusa/AB\nbahay\naraw/1,20 po:noun",
        "pusa/Xy\nbahay\naraw/S",
    ],
)
def test_an_ordinary_list_gives_its_words_and_nothing_else(text):
    assert read_words(text, "fil") == [Entry("pusa"), Entry("bahay"), Entry("araw")]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{header}\nsea,1200\notter,30" for header in ("word,count", "Salita,Bilang", "ord,antal", "x,hits")),
        *(f"word;count\nsea;{many}\notter;30" for many in ("1.200", "1,200", "1 200", "1\u202f200", "1'200")),
        *(f"word,count\nsea,1200\notter,30\n{total}" for total in ("Total,1230", "TOTAL,1300", ",1230", "Sum,1230")),
        "sep=;\nword;count\nsea;1200\notter;30",
        "Counted in May\nword,count\nsea,1200\notter,30",
        "1\tsea\t1200\n2\totter\t30",
        "sea 1,200\notter 30",
        '{"sea": 1200, "otter": 30}',
    ],
)
def test_counts_are_read_however_they_are_written(text):
    assert read_words(text, "en") == [Entry("sea", 1200), Entry("otter", 30)]


def test_a_point_is_a_decimal_one_where_another_count_shows_it():
    assert counts("word;count\nsea;1.200\notter;0.5") == [1.2, 0.5]


@pytest.mark.parametrize(
    "lines",
    [
        ["bird", "word", "cord", "ford"],
        ["term", "time", "tram"],
        ["e-mail", "u-turn", "so-so", "hat", "pen"],
        ["ice-cream", "hip-hop", "sit-up", "hat"],
        ["pear", "sour cream", "o'clock"],
        ["day", "total", "note", "week"],
        ["CAT", "TODO", "HORSE", "OTTER"],
    ],
)
def test_a_plain_list_is_read_as_typed(lines):
    assert words("\n".join(lines)) == [line.lower() for line in lines]


def test_words_with_counts_are_not_headings():
    assert words("day 500\nweek 300\nlevel 20\notter 2") == ["day", "week", "level", "otter"]


def test_hyphens_are_spelling_or_syllables():
    whole = ["araw-araw", "mag-aral", "pag-ibig", "x-ray", "yo-yo", "ice-cream", "hip-hop", "bahay", "kapatid"]
    assert words("\n".join(whole), "fil") == whole
    assert words("aso\npusa\nba-hay\naraw-araw", "fil") == ["aso", "pusa", "bahay", "araw-araw"]
    assert words("teach-er\nschool\nplay-ground") == ["teacher", "school", "playground"]
    assert words("ba-lay 3\ni-ro 8", "ceb") == ["balay", "iro"]


@pytest.mark.parametrize("text", ["colour/color\ngrey / gray\nlime", "word,note\ncolour/color,a\ngrey/gray,b\nlime,c"])
def test_a_slash_parts_two_spellings(text):
    assert words(text) == ["colour", "color", "grey", "gray", "lime"]


@pytest.mark.parametrize("mark", [";", "/", "|", ",", "\t", " - ", "•", "="])
def test_pieces_that_spell_a_word_are_its_syllables(mark):
    text = "dog\nrab-bit\nel-e-phant\nti-ger".replace("-", mark)
    assert [entry.syllables for entry in read_words(text, "en")][1:] == [
        ("rab", "bit"),
        ("el", "e", "phant"),
        ("ti", "ger"),
    ]


def test_pieces_that_could_be_either_get_a_question():
    with pytest.raises(wordlab.DeckError, match='parts="meaning" or parts="words" or parts="syllables"'):
        words("ba;lay\ni;ro", "ceb")
    assert words("ba;lay\ni;ro", "ceb", parts="syllables") == ["balay", "iro"]
    assert words("ba;lay\ni;ro", "ceb", parts="words") == ["ba", "lay", "i", "ro"]
    assert words("ba;lay\ni;ro", "ceb", parts="meaning") == ["ba", "i"]


def test_lines_need_not_all_be_alike():
    entries = read_words("balay\t1\niro\t5\tir-o\nadlaw\tad-law\ntubig", "ceb")
    assert entries == [
        Entry("balay", 1),
        Entry("iro", 5, ("ir", "o")),
        Entry("adlaw", None, ("ad", "law")),
        Entry("tubig"),
    ]


def test_a_header_picks_the_columns():
    text = "Rank,Meaning,Word,Syllables,Frequency\n1,house,bahay,ba-hay,12\n2,dog,aso,2,5"
    assert read_words(text, "fil") == [Entry("bahay", 12, BAHAY), Entry("aso", 5)]


def test_a_text_gives_each_word_once_in_order():
    text = "“Ako’y nag-aaral araw-araw,” sabi ng batà—ng BATA! Tingnan: www.example.org, ika-4, 2024."
    assert words(text, "fil") == ["ako", "nag-aaral", "araw-araw", "sabi", "ng", "bata", "tingnan"]
    assert words("The dog's well-known--don't!") == ["the", "dog", "well-known", "don't"]
    assert words("The owl sat still.\nThen, at dusk, it flew.\nThe end") == [
        "the",
        "owl",
        "sat",
        "still",
        "then",
        "at",
        "dusk",
        "it",
        "flew",
        "end",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bahay,twelve", "not a number"),
        ("bahay,-3", "out of range"),
        ("bahay,1,ba-hya", "does not spell"),
        ("12,4", "has no word"),
        ("b%ta,2", "is not a word"),
    ],
)
def test_a_bad_line_is_set_aside_and_named(read, line, cause):
    with pytest.warns(match=f"row 3, .*{cause}"):
        deck = read(f"word,count,syllables\naso,9\n{line}\npusa,4", kind="syllables")
    assert deck.table("wordlist")["word"].tolist() == ["aso", "pusa"]


def test_a_list_that_is_mostly_bad_is_refused():
    with pytest.raises(wordlab.DeckError, match="row 1"):
        words("a%\nb%\ncat")


def test_a_word_list_may_be_longer_than_other_tables():
    deck = wordlab.load("pantig").with_table(["owl"] * 50_001, "wordlist")
    assert len(deck.stored("wordlist")) == 50_001


def test_the_account_names_what_was_not_read(write):
    account = files.inspect(write("Week 1\nowl\nb%t\nhen"), "syllables", table="wordlist").account()
    assert "Row 1 was skipped: a section heading." in account
    assert any(line.startswith("Set aside: deck.csv, row 3") for line in account)


@pytest.mark.parametrize(
    "text",
    [
        "Fruits\nRocks: chalk, slate\nRivers",
        "1. Fruits\n2. Rocks: chalk, slate\n3. Rivers",
        "Fruits\nRocks\tchalk\tslate\nRivers",
        "Topic\tAnswers\nFruits\nRocks\tchalk, slate\nRivers",
        b'Fruits,\nRocks,"chalk, slate"\nRivers,',
    ],
)
def test_a_teachers_topics_may_come_with_answers(text):
    assert read_topics(text, "en") == {"Fruits": "", "Rocks": "chalk, slate", "Rivers": ""}


def test_one_line_of_topics_is_a_list_and_many_are_each_one():
    assert list(read_topics("Fruits, Rivers; Toys", "en")) == ["Fruits", "Rivers", "Toys"]
    assert list(read_topics("Red, round things\nHot, dry places", "en")) == ["Red, round things", "Hot, dry places"]
