"""A Hunspell dictionary gives the words that Hunspell would accept, less its compounds."""

import pytest

import wordlab
from wordlab.files.lists import read_words


def words(text, language="en", **options):
    return [entry.word for entry in read_words(text, language, **options)]


AFFIXES = """SET ISO8859-1
NEEDAFFIX !
PFX U Y 1
PFX U 0 un .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX R N 1
SFX R 0 er/S .
"""


def test_a_dictionary_gives_its_stems_or_with_its_affixes_every_form(write):
    path = write("4\ntidy/US\nlock/UR\ncafé/S\ntrouser/S!\n".encode("latin-1"), "mine.dic")

    def loaded(**options):
        return set(wordlab.load(path, kind="syllables", **options).table("wordlist")["word"])

    assert loaded() == {"tidy", "lock", "café", "trouser"}
    write(AFFIXES, "mine.aff")
    assert loaded() == {
        *["tidy", "untidy", "tidies", "untidies", "lock", "unlock", "locker", "lockers", "café", "cafés", "trousers"]
    }
    assert loaded(affixes=False) == {"tidy", "lock", "café", "trouser"}


@pytest.mark.parametrize(
    ("setting", "flag", "written"), [("FLAG long", "Sa", "XbSa"), ("FLAG num", "12", "1,12"), ("AF 1\nAF XS", "S", "1")]
)
def test_flags_may_be_long_numbered_or_aliased(setting, flag, written):
    affixes = f"{setting}\nSFX {flag} Y 1\nSFX {flag} 0 s .\n".encode()
    assert words(f"1\nowl/{written}\n", name="a.dic", affixes=affixes) == ["owl", "owls"]


def forms(stems, *rules):
    return words("\n".join(["1", *stems]), "de", name="a.dic", affixes="\n".join(["SET UTF-8", *rules]).encode())


PLURAL = ("SFX S Y 1", "SFX S 0 s .")


def test_a_flag_may_be_any_character():
    assert forms(["gato/ñ"], "FLAG UTF-8", "SFX ñ Y 1", "SFX ñ o a o") == ["gato", "gata"]


def test_a_form_that_is_listed_as_forbidden_is_left_out():
    assert forms(["auto/S", "haus/S", "hauss/!"], "FORBIDDENWORD !", *PLURAL) == ["auto", "autos", "haus"]


def test_what_stands_only_in_compounds_is_no_word():
    joining = ("SFX J Y 1", "SFX J 0 s/o .")
    assert forms(["arbeit/J", "schul/o"], "ONLYINCOMPOUND o", *joining) == ["arbeit"]


def test_a_prefix_may_allow_a_suffix_and_a_circumfix_comes_whole():
    assert forms(["do/U"], "PFX U Y 1", "PFX U 0 re/S .", *PLURAL) == ["do", "redo", "redos"]
    around = ("CIRCUMFIX c", "PFX G Y 1", "PFX G 0 ge/c .", "SFX T Y 1", "SFX T en t/Gc en")
    assert forms(["sagen/T"], *around) == ["sagen", "gesagt"]


def test_an_elided_article_is_not_glued_to_its_word():
    assert forms(["eau/L"], "PFX L Y 1", "PFX L 0 l' .", *PLURAL) == ["eau"]


def test_a_dictionarys_hyphens_and_dots_are_its_spelling():
    assert words("3\nping-pong/S\nt.ex\nĳs", "sv", name="a.dic") == ["ping-pong", "t.ex", "ijs"]


def test_with_too_many_forms_the_stems_that_are_words_are_read(monkeypatch):
    monkeypatch.setattr("wordlab.files.formats.hunspell.MOST_WORDS", 3)
    silent = ("SFX Z Y 1", "SFX Z 0 0 .")
    stems = ["chat/S", "chien/SZ?", "gen/S?", "mi/o"]
    assert forms(stems, "NEEDAFFIX ?", "ONLYINCOMPOUND o", *PLURAL, *silent) == ["chat", "chien"]
