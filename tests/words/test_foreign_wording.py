"""Finding topics outside English, however they are put."""

import pytest

from wordlab.words.answers import find_answers
from wordlab.words.library import language_of, look_up
from wordlab.words.wording import wording


@pytest.mark.parametrize(
    ("language", "pairs"),
    [
        ("es", "flores/flor peces/pez países/país coches/coche camiones/camión meses/mes"),
        ("de", "Bäume/Baum Vögel/Vogel Länder/Land Kinder/Kind Blumen/Blume Autos/Auto Bären/Bär"),
        ("de", "Häuser/Haus Flüsse/Fluss"),
        ("fr", "animaux/animal bateaux/bateau jeux/jeu fleurs/fleur travaux/travail"),
        ("sv", "blommor/blomma fåglar/fågel länder/land frukter/frukt äpplen/äpple köket/kök"),
        ("pt", "limões/limão animais/animal flores/flor homens/homem"),
        ("nl", "bomen/boom katten/kat huizen/huis vogels/vogel"),
    ],
)
def test_a_plural_is_worded_as_its_singular(language, pairs):
    assert [p for p in pairs.split() if len({wording(word, language) for word in p.split("/")}) > 1] == []


@pytest.mark.parametrize(
    ("language", "pairs"),
    [("es", "casa/caso año/ano"), ("de", "Küche/Kuchen Fischer/Fische Bär/Bar Spieler/Spiele"), ("sv", "häst/hast")],
)
def test_different_words_keep_different_wordings(language, pairs):
    assert [p for p in pairs.split() if len({wording(word, language) for word in p.split("/")}) == 1] == []


@pytest.mark.parametrize(
    ("language", "typed", "topic"),
    [
        ("es", "Nombra una fruta", "Frutas"),
        ("es", "ARBOLES", "Árboles"),
        ("es", "Tipos de queso", "Quesos"),
        ("es", "Objetos que puedes encontrar en un baño", "El baño"),
        ("es", "Algo que hay en el refrigerador", "Cosas de la nevera"),
        ("es", "Algo de color rojo", "Cosas rojas"),
        ("es", "Cosas que tienen ruedas", "Cosas con ruedas"),
        ("es", "Países africanos", "Países de África"),
        ("es", "Partes del cuerpo humano", "Partes del cuerpo"),
        ("es", "Cosas de la ciudad", "La ciudad"),
        ("es", "Una ciudad", "Ciudades"),
        ("de", "Ein Vogel", "Vögel"),
        ("de", "Teile des menschlichen Körpers", "Körperteile"),
        ("de", "Was man in einem Keller findet", "Dinge im Keller"),
        ("de", "Im Kühlschrank", "Dinge im Kühlschrank"),
        ("de", "Sachen, die es im Zirkus gibt", "Im Zirkus"),
        ("de", "Etwas Rundes", "Dinge, die rund sind"),
        ("de", "Baumarten", "Bäume"),
        ("de", "Afrikanische Länder", "Länder in Afrika"),
        ("fr", "Citez un fromage", "Fromages"),
        ("fr", "Choses qu’on trouve dans un sac à main", "Dans un sac à main"),
        ("fr", "Quelque chose en verre", "Objets en verre"),
        ("sv", "Grejer man hittar i ett vardagsrum", "Saker i vardagsrummet"),
        ("sv", "Nämn en efterrätt", "Efterrätter"),
        ("fil", "Mabahong bagay", "Mga bagay na mabaho"),
        ("fil", "Magbigay ng isang insekto", "Mga insekto"),
    ],
)
def test_wording_does_not_matter(language, typed, topic):
    assert look_up(typed, language).topic == topic


@pytest.mark.parametrize(
    ("language", "typed", "matched"),
    [
        ("es", "Flores comunes", "Flores"),
        ("es", "Muebles (sin contar los del jardín)", "Muebles"),
        ("es", "Peces e insectos", "Peces + Insectos"),
        ("es", "Instrumetnos musicales", "Instrumentos musicales"),
        ("de", "Bekannte Komponisten", "Komponisten"),
        ("de", "Dachboden", "Dinge auf dem Dachboden"),
    ],
)
def test_a_near_match_says_so(language, typed, matched):
    found = find_answers(typed, language)
    assert (found.matched, found.near) == (matched, True)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("es", "Aves del paraíso"),
        ("es", "Cosas que no vuelan"),
        ("es", "Cosas con sal"),
        ("de", "Fischer"),
        ("de", "Tiere ohne Hörner"),
        ("de", "Dinge, die nicht rund sind"),
        ("fr", "Fromages de chèvre"),
        ("sv", "Saker som inte är av trä"),
    ],
)
def test_another_topic_is_not_found(language, typed):
    assert find_answers(typed, language) is None


@pytest.mark.parametrize(
    ("language", "topic", "fits"),
    [
        ("es", "Palabras que empiezan por B", lambda word: word[0] == "b"),
        ("es", "Palabras que empiezan con la letra A", lambda word: word[0] in "aá"),
        ("es", "Palabras que terminan en -ción", lambda word: word.endswith("ción")),
        ("es", "Palabras con Ñ", lambda word: "ñ" in word),
        ("es", "Animales que empiezan por C", lambda word: word[0] == "c"),
        ("de", "Wörter mit fünf Buchstaben", lambda word: len(word) == 5),
        ("de", "Tiere mit S", lambda word: word[0] == "S"),
        ("de", "Wörter, die mit Sch anfangen", lambda word: word.startswith("sch")),
        ("fr", "Mots qui commencent par É", lambda word: word[0] in "eéèê"),
        ("fr", "Pays en A", lambda word: word[0] == "A"),
        ("sv", "Ord som börjar på Ä", lambda word: word[0] == "ä"),
        ("it", "Parole che finiscono in -one", lambda word: word.endswith("one")),
        ("nl", "Woorden die beginnen met een K", lambda word: word[0] == "k"),
        ("pt", "Palavras que começam com A", lambda word: word[0] in "aáâà"),
        ("fil", "Mga salitang nagsisimula sa B", lambda word: word[0] == "b"),
        ("ru", "Слова на букву Д", lambda word: word[0] == "д"),
        ("el", "Λέξεις που αρχίζουν από Σ", lambda word: word[0] == "σ"),
    ],
)
def test_spelling_topics_are_answered(language, topic, fits):
    words = find_answers(topic, language).words
    assert len(words) > 3
    assert all(map(fits, words))


def test_a_topic_is_only_another_languages_if_it_is_written_so():
    assert [language_of(topic) for topic in ("Werkzeuge", "ropa", "Werkzeugen")] == ["de", "es", None]
