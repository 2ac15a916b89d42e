"""A file that is not Unicode is read in the code page that makes real words of it."""

import pytest


def topics(deck):
    return deck.table()["topic"].tolist()


@pytest.mark.parametrize(
    ("encoding", "lines"),
    [
        ("cp1250", ["Miasta", "Rośliny", "Państwa"]),
        ("cp1250", ["Města", "Zvířata", "Řeky"]),
        ("iso8859_2", ["Rośliny", "Książki"]),
        ("cp1253", ["Ζώα", "Πόλεις"]),
        ("cp1254", ["Şehirler", "Kuşlar", "Ağaçlar"]),
        ("cp1251", ["Города", "Реки"]),
        ("cp1252", ["Café drinks", "Piñatas", "Kids’ toys"]),
        ("cp1252", ["Städer", "Träd", "Sjöar"]),
        ("mac_roman", ["Städte", "Früchte"]),
        ("cp850", ["Países", "Montañas"]),
    ],
)
def test_a_code_page_is_known_by_the_words_that_it_gives(read, encoding, lines):
    assert topics(read("\n".join(lines).encode(encoding))) == lines


def test_the_language_settles_a_code_page_that_the_words_do_not(read, refusal):
    content = "Xyłźq\nQwąx".encode("cp1250")
    assert 'encoding="cp1250"' in refusal(content)
    assert topics(read(content, language="pl")) == ["Xyłźq", "Qwąx"]


def test_text_that_was_garbled_and_saved_again_is_mended(read):
    assert topics(read("Städer\nTräd".encode().decode("cp1252"))) == ["Städer", "Träd"]
