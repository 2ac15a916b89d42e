"""Whether the estimate understands a topic. One unknown word is enough to say no, since it may be the main one."""

import re

from wordlab.words.english import frequency, is_everyday, is_foreign
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.phrase import LINKING, phrase
from wordlab.words.lexicon import lexicon
from wordlab.words.wording import NUMBERS, plain, words_of

KNOWN, WELL_KNOWN = 1e-7, 2e-6  # least shares of running text: for a dictionary word, and for any other
# What people type to try a box, or to fill it for now.
_PLACEHOLDERS = re.compile(r"(?:(?:qwerty|abc|xyz|foo|bar|blah|lorem|ipsum|test|testing|todo|tbd|null|nan|none|undefined|"
                           r"true|false|hello|world|topic|untitled|placeholder|new|here|\d+) ?)+")  # fmt: skip


def understands(topic: str) -> bool:
    words = words_of(topic)
    subject = [word for word in phrase(topic).subject if word.isalpha() and len(word) > 1 and word not in NUMBERS]
    if subject in ([], ["thing"]) or _PLACEHOLDERS.fullmatch(" ".join(w for w in words if w not in NUMBERS)):
        return False
    return all(_is_english(word) for word in words)


def _is_english(word: str) -> bool:
    if word in LINKING or is_everyday(word) or re.fullmatch(r"\d{1,4}(?:s|st|nd|rd|th|d)?", word):
        return True
    know, often = knowledge(), max(frequency(word, "en"), frequency(plain(word), "en"))
    numbers = know.numbers_of(word)
    if know.list_counts[numbers[numbers < know.size]].any():
        return not is_foreign(word, 30)
    in_dictionary = word in lexicon() or (len(numbers) > 0 and len(word) > 3)
    return often >= (KNOWN if in_dictionary else WELL_KNOWN) and len(word) > 1 and not is_foreign(word)
