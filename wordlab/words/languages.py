"""What wordlab knows of each language: its names, its alphabet and its articles."""

from typing import NamedTuple

_LATIN = "a b c d e f g h i j k l m n o p q r s t u v w x y z"


class Language(NamedTuple):
    """Letters and articles are in lower case, with spaces between them."""

    name: str
    own_name: str
    alphabet: str = _LATIN  # in its own order; é is an e with an accent, where Swedish ä is a letter
    articles: str = ""  # "l'" runs into its word, and "ang_mga" is two words
    never_first: str = ""  # letters that begin next to no word, and so have no space on a board


KNOWN = {
    "en": Language("English", "English", articles="a an the"),
    "fil": Language("Filipino", "Filipino", _LATIN.replace("n", "n ñ ng"), "ang_mga ang mga", "c f j ñ q v x z"),
    "sv": Language("Swedish", "Svenska", f"{_LATIN} å ä ö", "en ett den det de"),
    "es": Language("Spanish", "Español", _LATIN.replace("n", "n ñ"), "el la los las un una unos unas"),
    "de": Language("German", "Deutsch", articles="der die das ein eine"),
    "fr": Language("French", "Français", articles="le la les un une des l'"),
    "it": Language("Italian", "Italiano", _LATIN, "il lo la i gli le un uno una l' un'", "j k w x y"),
    "nl": Language("Dutch", "Nederlands", articles="de het een 't"),
    "pt": Language("Portuguese", "Português", _LATIN, "o a os as um uma uns umas", "k w y"),
    "ca": Language("Catalan", "Català", _LATIN.replace("c", "c ç"), "el la els les un una uns unes l'", "ç k w y"),
    "da": Language("Danish", "Dansk", f"{_LATIN} æ ø å", "en et den det de"),
    "nb": Language("Norwegian", "Norsk", f"{_LATIN} æ ø å", "en ei et den det de"),
    "fi": Language("Finnish", "Suomi", f"{_LATIN} å ä ö", never_first="å"),
    "is": Language(
        "Icelandic", "Íslenska", "a á b d ð e é f g h i í j k l m n o ó p r s t u ú v x y ý þ æ ö", never_first="ð x"
    ),
    "pl": Language(
        "Polish", "Polski", "a ą b c ć d e ę f g h i j k l ł m n ń o ó p r s ś t u w y z ź ż", never_first="ą ę ń y"
    ),
    "cs": Language("Czech", "Čeština", "a b c č d e f g h ch i j k l m n o p q r ř s š t u v w x y z ž", "", "q w x y"),
    "sk": Language(
        "Slovak", "Slovenčina", "a ä b c č d e f g h ch i j k l m n o ô p q r s š t u v w x y z ž", "", "ä ô q w x y"
    ),
    "sl": Language("Slovene", "Slovenščina", "a b c č d e f g h i j k l m n o p r s š t u v z ž"),
    "hu": Language(
        "Hungarian",
        "Magyar",
        "a á b c cs d e é f g gy h i í j k l ly m n ny o ó ö ő p q r s sz t ty u ú ü ű v w x y z zs",
        "a az egy",
        "á é í ó ő ú ű ly ty q w x y",
    ),
    "ro": Language(
        "Romanian", "Română", "a ă â b c d e f g h i î j k l m n o p q r s ș t ț u v w x y z", "un o", "ă â q w x y"
    ),
    "tr": Language("Turkish", "Türkçe", "a b c ç d e f g ğ h ı i j k l m n o ö p r s ş t u ü v y z", "bir", "ğ"),
    "id": Language("Indonesian", "Bahasa Indonesia", never_first="q x"),
    "el": Language("Greek", "Ελληνικά", " ".join("αβγδεζηθικλμνξοπρστυφχψω"), "ο η το οι τα ένας μια μία ένα"),
    "ru": Language("Russian", "Русский", " ".join("абвгдежзийклмнопрстуфхцчшщъыьэюя"), never_first="й ъ ы ь"),
    "uk": Language("Ukrainian", "Українська", " ".join("абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"), never_first="ґ и ь"),
    "bg": Language("Bulgarian", "Български", " ".join("абвгдежзийклмнопрстуфхцчшщъьюя"), never_first="ь"),
    "mk": Language("Macedonian", "Македонски", " ".join("абвгдѓежзѕијклљмнњопрстќуфхцчџш")),
    "sr": Language("Serbian", "Српски", " ".join("абвгдђежзијклљмнњопрстћуфхцчџш")),
    "he": Language("Hebrew", "עברית", " ".join("אבגדהוזחטיכלמנסעפצקרשת")),
    "ar": Language("Arabic", "العربية", " ".join("ابتثجحخدذرزسشصضطظعغفقكلمنهوي")),
}


def alphabet(code: str) -> list[str]:
    """A language's letters in order, or none if wordlab does not know them."""
    return KNOWN[code].alphabet.split() if code in KNOWN else []


def language_name(code: str) -> str:
    """A language's name in English, or the code if wordlab does not know it."""
    return KNOWN[code].name if code in KNOWN else code


def language_menu(chosen: str) -> dict[str, str]:
    """Every language that wordlab knows, and the chosen one, by name."""
    return {code: language_name(code) for code in sorted({*KNOWN, chosen}, key=language_name)}
