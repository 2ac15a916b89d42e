"""Sheets as people really save them."""

import json
import unicodedata

import pytest

import wordlab
from wordlab import files
from wordlab.files.formats.text import pasted_cells

CARDS = (("ba", "", 3), ("nan", "", 1), ("ña", "", 2))
CLEAN = "syllable,count\nba,3\nnan,1\nña,2\n"
TOPICS = ["Fruits", "Space", "None", "1984", "Letters", "Städer", "TRUE", "Words", "Rivers", "Total", "Toys", "Hats"]


def cells(deck, table=None):
    return deck.stored(table).cells


def topics(deck):
    return deck.table()["topic"].tolist()


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.replace(",", mark) for mark in (",", ";", "\t", "|", " ", ":", "~", " , ")),
        *(CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", ",,\n,,,\n")),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.upper(),
        *(CLEAN.replace("count\n", f"count\n{units}\n") for units in ("-,-", ",-", "[-],[-]", "–,–")),
        "ｓｙｌｌａｂｌｅ,count\nｂａ,３\nnan,1\nña,2\n",
        "My deck, second draft\nBy:,Ana\n\n" + CLEAN,
        "Syllables\n" + CLEAN,
        "# exported, today\n" + CLEAN + "\nMade with love in May\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "syllable;count\nba;3,0\nnan;1,00\nña;2.0\n",
        '"syllable", "count"\n"ba", "3"\n"nan", ""\n"ña", "2,0"',
        "count,syllable\n3,ba\n,nan\n2,ña\n",
        "syllable,count\nba,3\nnan\nña,2\n",
        "syllable,count\nba,3\nsyllable,count\nnan,1\nña,2\n",
        "```\n| Syllable | Count |\n|:---|---:|\n| ba | 3 |\n| nan | 1 |\n| ña | 2 |\n```\n",
        *(CLEAN.replace("count", h) for h in ("Copies", "Qty.", "QUANTITY", "Duplication", "Number of copies")),
        *(CLEAN.replace("count", h) for h in ("Number of cards", "# of cards", "How many?", "Cards")),
        CLEAN + "Total,6\n\nNotes,\n",
        "Syllable,ba,nan,ña\nCopies,3,1,2\n",
        *(CLEAN + row for row in ("Total,6", "TOTAL:,7", ",6", "Sum,6", "Total cards,=SUM(B2:B4)", "Grand total,")),
    ],
)
def test_an_ordinary_file_reads_like_a_clean_one(read, content):
    assert cells(read(content)) == CARDS


@pytest.mark.parametrize(
    "content",
    [
        "ba,3\nnan,1\nña,2",
        "3;ba\n1;nan\n2;ña",
        "ba,,3\nnan,,1\nña,,2",
        "ba 3\nnan 1\nña 2",
        "ba,3\nnan\nña,2",
        "Second draft\n\nba,3\nnan,1\nña,2\nTotal,6",
        "Name,Qty\nba,3\nnan,1\nña,2",
        '{"ba": 3, "nan": 1, "ña": 2}',
    ],
)
def test_short_words_with_no_header_need_a_kind(read, refusal, content):
    assert 'kind="syllables"' in refusal(content)
    assert cells(read(content, kind="syllables")) == CARDS


def test_syllables_that_are_also_headings_or_totals_are_cards(read):
    deck = read("tag,2\nno,2\nsum,4\ntotal,1\nword,1\n", kind="syllables")
    assert deck.table()["syllable"].tolist() == ["tag", "no", "sum", "total", "word"]


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(TOPICS),
        "Topics\n" + "\n\n".join(TOPICS),
        *(heading + "\n".join(TOPICS) for heading in ("Topic name\n", "Kategori\n", "My party topics\n\n")),
        "1,2,3,4,5,6\n" + ",".join(TOPICS[:6]) + "\n" + ",".join(TOPICS[6:]) + "\nTotal,12",
        json.dumps([{"card": 1, "topics": TOPICS[:6]}, {"card": 2, "topics": TOPICS[6:]}]),
        "Party deck\n\nCategory,\n" + ",\n".join(TOPICS),
        "\n".join(f"{n}. {topic}" for n, topic in enumerate(TOPICS, 1)),
        "\n".join(f"•\t{topic}" for topic in TOPICS),
        "\n".join(f"{n // 6 + 1},{n % 6 + 1},{topic}" for n, topic in enumerate(TOPICS)),
        ",".join(TOPICS[:6]) + "\n" + ",".join(TOPICS[6:]),
        "1,2,3,4,5,6\n" + ",".join(TOPICS[:6]) + "\n" + ",".join(TOPICS[6:]),
        "One,Two,Three,Four,Five,Six\n" + ",".join(TOPICS[:6]) + "\n" + ",".join(TOPICS[6:]),
        "card,topic\n" + "\n".join(f"{'AB'[n // 6]},{topic}" for n, topic in enumerate(TOPICS)),
        "Topic," * 6 + "\n" + ",".join(TOPICS[:6]) + "\n" + ",".join(TOPICS[6:]),
        "Card;Topic 1;Topic 2;Topic 3;Topic 4;Topic 5;Topic 6\nCard 1;"
        + ";".join(TOPICS[:6])
        + "\nCard 2;"
        + ";".join(TOPICS[6:]),
        "topic6,topic5,topic4,topic3,topic2,topic1\n" + ",".join(TOPICS[5::-1]) + "\n" + ",".join(TOPICS[:5:-1]),
        json.dumps(TOPICS),
        json.dumps([TOPICS[:6], TOPICS[6:]]),
        json.dumps({"version": 2, "categories": TOPICS}),
        json.dumps({f"key{n}": topic for n, topic in enumerate(TOPICS)}),
        "\n".join(json.dumps({"topic": topic}) for topic in TOPICS),
    ],
)
def test_topics_go_onto_cards_of_six(read, content):
    assert cells(read(content)) == tuple((n // 6 + 1, n % 6 + 1, topic) for n, topic in enumerate(TOPICS))


@pytest.mark.parametrize(
    "lines",
    [
        ["Space", "Fruits", "Rivers"],
        ["Letters", "Big fruits", "Rivers"],
        ["Words", "Fruits", "Rivers"],
        ["Cars", "Pets", "Toys"],
        ["Films/TV", "Pets"],
        ["Red, white or blue", "Fruits", 'Words ending in "n"', '"Friends" characters', "Salt; pepper"],
        ["Top 10", "Top 40", "Apollo 13"],
        ["Topic 1", "Topic 2", "Topic 3"],
        ["#1 hits", "-ing words", "'90s music", "=SUM(A1)", "[Redacted] things"],
        ["1984"],
    ],
)
def test_a_plain_list_is_topics_just_as_typed(read, lines):
    assert topics(read("\n".join(lines))) == lines


def test_extra_columns_are_kept_and_written_back(read, tmp_path):
    deck = read("#,Topic,Category,Art\n" + "".join(f"{n},Rivers {n},Nature,r.png\n" for n in range(1, 9)))
    assert cells(deck)[6] == (2, 1, "Rivers 7", "7", "Nature", "r.png")
    deck.save(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").startswith("card,number,topic,#,Category,Art\n")


@pytest.mark.parametrize("header", ["count,qty", "Copies,Quantity", "Cuont,Number", "Qty,Number of cards"])
def test_two_possible_count_columns_get_a_question(read, refusal, header):
    content = f"syllable,{header}\nba,3,7\nka,2,5\n"
    (first, second) = header.split(",")
    assert f'count="{first}" or count="{second}"' in refusal(content)
    assert read(content, count=second).table()["count"].tolist() == [7, 5]


def test_a_question_names_a_heading_as_it_would_be_typed(refusal):
    assert """columns={"Ana's": "topic"}""" in refusal("Ana's,Bo's\nFruits,Rivers\n", header=1)


def test_other_numbers_are_not_the_count(read):
    deck = read("ID,Name,Age,Copies\n1,Ada,36,\n2,Bo,7,4\n", kind="syllables")
    assert [(row["syllable"], row["count"], row["Age"]) for row in deck.rows()] == [("ada", 1, "36"), ("bo", 4, "7")]


def test_numbers_that_might_have_been_the_count_are_pointed_out(write):
    account = files.inspect(write("Syllable,Stück\nba,2\nka,4\n")).account()
    assert 'No column was read as the count. The numbers in "Stück" are only kept.' in account


@pytest.mark.parametrize("header", ["Syllable,Special,Count\n", "Syllable,Actions,Count\n", ""])
def test_actions_are_known_by_their_cells(read, header):
    assert cells(read(header + "ba,+2,2\nka,,4\nla,TOKI,2")) == (
        ("ba", "draw2", 2),
        ("ka", "", 4),
        ("la", "reverse", 2),
    )


def test_an_action_may_be_typed_in_full_width_letters(read):
    assert cells(read("syllable,action\nba,ｓｋｉｐ\nka,＋２")) == (("ba", "skip", 1), ("ka", "draw2", 1))


def test_a_column_of_twos_and_fours_is_not_actions(read):
    assert read("Syllable,Level,Count\nba,2,1\nka,4,1").table()["action"].tolist() == ["", ""]


def test_a_long_list_of_counted_syllables_needs_no_header(read):
    cards = wordlab.load("pantig").table()[["syllable", "count"]]
    assert read(cards.to_csv(index=False, header=False)).table()[["syllable", "count"]].equals(cards)


@pytest.mark.parametrize("content", ["ba,ka,na,nan", "ba ka na nan", "ba\tka\nna\tnan"])
def test_several_syllables_to_a_row_are_each_a_card(read, content):
    assert read(content, kind="syllables").table()["syllable"].tolist() == ["ba", "ka", "na", "nan"]


@pytest.mark.parametrize(
    "content",
    [
        "Letter,Tiles,Points\nA,9,1\nB,2,3",
        "Letter,Count,Point value\nA,9,1\nB,2,3",
        "Bokstav;Antal;Poäng\nA;9;1\nB;2;3",
        '{"A": [9, 1], "B": [2, 3]}',
        '{"A": {"count": 9, "points": 1}, "B": {"count": 2, "points": 3}}',
    ],
)
def test_tags_keep_their_counts_and_points_under_other_headings(read, content):
    assert cells(read(content)) == (("A", 9, 1), ("B", 2, 3))


def test_a_last_row_with_no_name_and_a_small_count_is_unfinished_not_a_total(read):
    assert cells(read("Letter,Count,Points\nA,9,1\nB,2,3\n,2,1"))[-1] == ("", 2, 1)


@pytest.mark.parametrize(
    "content",
    [
        *(f"Letter,Count,Points\nE,1,1\nK,1,5\n{name},2,0" for name in ("", "_", "*", "(Blank)", "Joker", '" "')),
        '{"tiles": [{"letter": "E"}, {"letter": "K", "value": 5}, {"value": 0, "qty": 2}], "rack": 7}',
        '[{"letter": "E"}, {"letter": "K", "score": 5}, {"letter": null, "count": 2, "score": 0}]',
        '{"E": [1, 1], "K": [1, 5], "": [2, 0]}',
    ],
)
def test_a_blank_tile_may_have_any_name_or_none(read, content):
    assert cells(read(content)) == (("E", 1, 1), ("K", 1, 5), ("?", 2, 0))


def test_rows_below_a_subtotal_are_cards_where_counts_are_often_left_out(read):
    assert len(cells(read("Syllable,Count\nba,2\nka,\nSubtotal,3\nla,\n"))) == 3


@pytest.mark.parametrize(
    "content", ["Card 1\nFruits\nBirds\n\nCard 2\nToys", "Card,Topic\nCard 1,\n,Fruits\n,Birds\nCard 2,\n,Toys"]
)
def test_lines_that_head_cards_divide_a_list(read, content):
    assert cells(read(content)) == ((1, 1, "Fruits"), (1, 2, "Birds"), (2, 1, "Toys"))


@pytest.mark.parametrize(
    "table",
    ['[[cards]]\nsyllable = "nan"', "cards = [{ syllable = nan }]", '[rules]\nhand_size = 8\ncards = ["nan"]'],
)
def test_a_hand_typed_table_needs_no_tables_line(read, refusal, table):
    content = f'format = 1\nkind = "syllables"\n{table}\n'
    assert cells(read(content, "deck.toml")) == (("nan", "", 1),)
    assert "given twice" in refusal(content + '[tables]\ncards = ["ba"]', "deck.toml")


def test_every_fault_is_listed_with_its_row_and_column(refusal):
    faults = refusal("Title\n\nsyllable,action,Qty\nba,,two\n\nka,skpi,1\nla,,10001\nma,,1,5\n").split("\n")
    assert [fault.split(":")[0] for fault in faults] == [
        'deck.csv, row 4, column "count" ("Qty")',
        'deck.csv, row 6, column "action"',
        'deck.csv, row 7, column "count" ("Qty")',
        "deck.csv, row 8, column D",
    ]
    assert 'Did you mean "skip"?' in faults[1]


def test_each_choice_that_a_question_names_settles_it(write):
    ambiguous = [
        "Silbe;Menge\nba;3\nka;2",
        "Fruits,Obst\nRivers,Flüsse",
        "Zwä\xadgl\nFrü†q".encode("cp1252"),
        "word\nbahay\naso",
        json.dumps({"easy": ["Fruits", "Toys"], "hard": ["Rivers"]}),
    ]
    for content in ambiguous:
        path = write(content)
        question = files.inspect(path).error
        for options in question.choices.values():
            error = files.inspect(path, **options).error
            assert str(error) != str(question)
    assert topics(wordlab.load(write(ambiguous[1]), columns={"B": "topic", "A": None})) == ["Obst", "Flüsse"]
    assert cells(wordlab.load(write(ambiguous[0]), "syllables", header=1)) == (("ba", "", 3), ("ka", "", 2))


def test_an_import_accounts_for_itself(write):
    account = files.inspect(write("Draft two\nSyllable,Qty\nba,3\nña,2\nTotal,5".encode("cp1252"))).account()
    assert account[:2] == [
        "deck.csv: Syllable Chain cards, 2 rows, 5 copies.",
        "Columns: Syllable is syllable, Qty is count.",
    ]
    assert "Windows-1252" in account[2]
    assert account[3:5] == ["Row 1 was skipped: a title.", "Row 5 was skipped: a total."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("macondo", "?,2,0,0\nA,7,1,1\n[CH],1,6,0\nÑ,0,8,0"),
        ("magpie.csv", "?,?,2,0,0,？,？\nA,a,7,1,1,Ａ,ａ\n[CH],[ch],1,6,0,Ｃ,ｃ\nÑ,ñ,0,8,0,Ｎ,ｎ\n"),
        ("wolges.txt", "?\t?\t2\t0\t0\t0\t0\nA\ta\t7\t1\t1\t0\t0\nCH\tch\t1\t6\t0\t1 K\t1 k\nÑ\tñ\t0\t8\t0\t0\t0\n"),
        ("x.quackle_alphabet", "blank 0 2\n#char\tblank\nA\ta\t1\t7\t1\n|CH|\t|ch|\t6\t1\t0\nÑ\tñ\t8\t0\t0\n"),
        ("renamed.txt", "# An alphabet\nblank\t0\t2\nA\ta\t1\t7\t1\nCH\tch\t6\t1\t0\nÑ\tñ\t8\t0\t0\n"),
        ("tags.csv", "Letter,Points,Count\nblank,0,2\na,1,7\nch,6,1\nñ,8,0\n"),
        ("bare.csv", "?,2,0\nA,7,1\nCH,1,6\nÑ,0,8\n"),
    ],
)
def test_a_letter_distribution_loads_as_tags_with_the_starters_airports(read, name, content):
    deck = read(content, name)
    assert cells(deck) == (("?", 2, 0), ("A", 7, 1), ("CH", 1, 6), ("Ñ", 0, 8))
    assert cells(deck, "airports") == cells(wordlab.load("world-airports"), "airports")


def test_an_alphabet_with_scarce_vowels_gets_a_question(refusal):
    content = "".join(f"{c},{'1,9' if c in 'AEIOU' else '3,2'}\n" for c in "ABCDEFGHIJKLMNOPQRSTU")
    assert 'count="B" or count="C"' in refusal(content)


def test_airports_and_routes_are_told_from_tags(read):
    assert cells(read("IATA,Airport,Runway\nnan,Nadi,2\n"), "airports") == (("NAN", "Nadi", 2),)
    assert cells(read("NAN,Nadi,2\nSUM,Sumter,5\n"), "airports") == (
        ("NAN", "Nadi", 2),
        ("SUM", "Sumter", 5),
    )
    assert cells(read("NS,NE,20\n", kind="tiles"), "routes") == (("NS", "NE", 20),)
    assert cells(read("NS,2,3\nEN,1,3\n", kind="tiles")) == (("NS", 2, 3), ("EN", 1, 3))


@pytest.mark.parametrize("name", ["everyday", "svenska", "paksa", "pantig", "english-syllables"])
def test_a_starter_edited_as_a_sheet_keeps_its_language(read, name):
    starter = wordlab.load(name)
    content = starter.table()[5:].to_csv(index=False)
    assert read(content).language == starter.language
    assert read(content, language="de").language == "de"


def test_a_registered_game_does_not_take_the_built_in_games_sheets(read, animals):
    assert read("ba,skip,2\nka,,3").kind == "syllables"
    assert topics(read("1,2,3,4,5,6\n" + ",".join(TOPICS[:6]))) == TOPICS[:6]


def test_a_row_of_lone_apostrophes_is_no_row(refusal):
    assert "deck.csv" in refusal("',',")


def test_a_registered_game_reads_its_own_sheets(read, animals):
    main = animals.spec.table()
    content = "A title\n" + animals.table().to_csv(sep=";", index=False).replace(main.key, main.key.upper(), 1)
    assert read(content, kind=animals.kind).stored() == animals.stored()


def test_a_wrong_name_gets_the_nearest(write):
    with pytest.raises(wordlab.DeckError, match='Did you mean "everyday"'):
        wordlab.load("evryday")
    with pytest.raises(wordlab.DeckError, match=r'Did you mean "deck\.csv"'):
        wordlab.load(write(CLEAN).with_name("dekc.csv"))
    with pytest.raises(ValueError, match='Did you mean "sheet"'):
        wordlab.load(write(CLEAN), shet="Cards")
    with pytest.raises(wordlab.DeckError, match='is a "topics" deck'):
        wordlab.load("everyday", kind="tiles")


def test_the_clipboard_keeps_quotes_and_empty_cells():
    assert pasted_cells('a\t"b\r\nc"\r\n"Up" films\t\r\n', "Pasted") == [["a", "b\nc"], ['"Up" films', ""]]
