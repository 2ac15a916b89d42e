"""Single answers and topic names, out of the markup that assistants wrap them in."""

import html
import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from wordlab.words.alphabets import clean, without_accents
from wordlab.words.wording import wording

LONGEST_ANSWER = 60  # characters
MOST_WORDS_IN_ANSWER = 7
_LONGEST_ITEM = 400  # an answer with a remark after it
_OPENING = 80  # characters, within which an assistant makes its excuses
_DECORATION = 40  # characters that a heading may have beyond its topic
_LONG_TOPIC = 4  # words
_SAME_WORD = 0.8  # of likeness: an assistant corrects a topic's spelling unasked

_COMMAS = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;，；、،•·|\t\n]|<br ?/?>|\s/\s|\s\d{1,2}[.)]\s")
_ASIDE = re.compile(r"\s?(?:\([^()]*\)|（[^（）]*）|\[\d+\]|\([^()]*$)")
_GLOSS = re.compile(r"(?:\s[-–—]+\s|—|:\s).*")
_LEAD = re.compile(r"^(?:(?:\d{1,3}[.)]|[-*•+])\s+|(?:and|or|&) |\w(?:/\w)?\s?(?:[:=]\s?|[-–—] ))")
_DIGRAPH_LABEL = re.compile(r"^(\w\w): ?(?=\1)", re.IGNORECASE)  # as in "LL: lluvia"
# Where a run goes on letter by letter with no comma: "tie. By letter: apron", "tie — A: apron", "tie (A) apron".
_LETTERS_BEGIN = re.compile(r"\b(?i:(?:by|per|other|extra) letters?)\**:|[.–—] ?(?=\**[A-Z]\**:)|\([A-Z]\) (?=\w)")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can hold one, and no file can
_ONE_QUOTATION = re.compile('["“][^"“”]*["”]')
_WOULD = re.compile(r"(?<=\w)['’]d\b")
_WRAPPING = " \"'`“”‘’„«»[]{}_.!?。…:"
_FILLER = re.compile(
    r"etc|(?:and )?(?:so on|(?:many )?more)|n/?a|none|unknown|no answers?|skip(?:ped)?|null", re.IGNORECASE
)
_EXCUSE = re.compile(
    r"\b(?:I(?:['’]m| am) (?:sorry|not|unable|afraid)|I (?:can(?:not|['’]t)|do(?: not|n['’]t)) "
    r"(?:help|assist|provide|answer|comply|know what|understand)|as an AI|I apologi[sz]e)\b|^\W*sorry, (?:but|I)\b",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """A line without Markdown's emphasis and escapes."""
    return re.sub(r"\*+|`+|__|\\(?=\W)", "", html.unescape(text)).strip()


def answer(text: str) -> str:
    """One answer as it is stored, or "" if this is a sentence or says nothing."""
    text = _ASIDE.sub("", plain(clean(_HALF_CHARACTER.sub("", text[:_LONGEST_ITEM]))))
    text = _DIGRAPH_LABEL.sub("", _LEAD.sub("", text))
    text = _GLOSS.sub("", text).strip(_WRAPPING)
    text = re.sub(r"^[^\w<=@$#+]+|\s[^\w>]+$", "", re.sub("[,;]", "", text))
    fits = len(text) <= LONGEST_ANSWER and len(text.split()) <= MOST_WORDS_IN_ANSWER
    return text if fits and any(map(str.isalnum, text)) and not _FILLER.fullmatch(text) else ""


def answers_of(text: str) -> list[str]:
    """The answers in a run of them. A sentence with commas in it gives none."""
    run = _ASIDE.sub("", _LETTERS_BEGIN.sub(",", text))
    parts = [part for part in _COMMAS.split(_sayings_whole(run)) if part.strip(_WRAPPING)]
    wordy = sum(len(_GLOSS.sub("", part).split()) > MOST_WORDS_IN_ANSWER for part in parts)
    if 3 * wordy > len(parts) or _EXCUSE.search(text[:_OPENING]):
        return []
    return list(filter(None, map(answer, parts)))


def _sayings_whole(text: str) -> str:
    """Among quoted answers, a comma inside "Ooh, you've grown" parts nothing. One quotation may hold a whole list."""
    if len(_ONE_QUOTATION.findall(text)) < 2:
        return text
    return _ONE_QUOTATION.sub(lambda saying: re.sub(r",(?=\s*\w)", "", saying[0]), text)


def one_or_several(text: str) -> list[str]:
    """The answers of a list's item: one with a remark after it, or several."""
    if _ONE_QUOTATION.fullmatch(text):
        return list(filter(None, [answer(text)]))
    return answers_of(_GLOSS.sub("", _LEAD.sub("", _ASIDE.sub("", text))))


class Names:
    """Tells which of the topics a heading means."""

    def __init__(self, topics: Sequence[str], language: str) -> None:
        self._language = language
        self.longest = max(map(len, topics), default=0) + _DECORATION
        self._as_written = {plain(topic).casefold(): topic for topic in topics}
        self._by_key = {self._key(topic): topic for topic in topics}
        self._run_together = {_run_together(key): topic for key, topic in self._by_key.items() if key}
        self._by_initials: dict[str, list[str]] = {}
        for key in self._by_key:
            self._by_initials.setdefault(_initials(key), []).append(key)

    def meant(self, heading: str) -> str | None:
        """The topic as the deck has it, or None. Case, wording, hyphens, an aside or a respelt word may differ."""
        if len(heading) > self.longest:
            return None
        heading = plain(clean(heading))
        if topic := self._as_written.get(heading.casefold()):
            return topic
        keys = list(filter(None, [self._key(heading), self._key(_ASIDE.sub("", heading))]))
        for key in keys:
            if key in self._by_key:
                return self._by_key[key]
            if topic := self._run_together.get(_run_together(key)):
                return topic
        respelt = (own for key in keys for own in self._by_initials.get(_initials(key), ()) if _respelt(key, own))
        return next((self._by_key[own] for own in respelt), None)

    def nearly_meant(self, heading: str) -> bool:
        """Whether a line is a long topic with one word changed: perhaps another topic, but surely no answer."""
        if len(heading) > self.longest or len(heading.split()) < _LONG_TOPIC:
            return False
        words = self._key(heading).split()
        as_long = (own for own in map(str.split, self._by_key) if len(own) == len(words) >= _LONG_TOPIC)
        return any(sum(word != other for word, other in zip(words, own)) == 1 for own in as_long)

    def _key(self, text: str) -> str:
        spelt_out = _WOULD.sub(" would", text.replace("_", " "))
        return without_accents(wording(spelt_out, self._language))


def _run_together(key: str) -> str:
    """The same for "Wi-Fi" and "WiFi", and for "ice cream" and "icecream"."""
    return key.replace(" ", "")


def _initials(key: str) -> str:
    return "".join(word[0] for word in key.split())


def _respelt(key: str, own: str) -> bool:
    """Whether one long word is spelt a little differently, and no other."""
    differing = [(word, other) for word, other in zip(key.split(), own.split()) if word != other]
    if len(differing) != 1:
        return False
    word, other = differing[0]
    return len(word) > 5 and word.isalpha() and SequenceMatcher(None, word, other).ratio() > _SAME_WORD
