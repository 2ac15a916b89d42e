"""A topic put as the library puts its own, in the plural. The models learnt from those, and do worse on others."""

import re

from wordlab.words.estimate.phrase import noun_of
from wordlab.words.wording import gist, plural, wording

_ONE = re.compile(r"(?:name )?(?:an?|any) (?=\w)", re.IGNORECASE)
_SOME = re.compile(r"(?:name )?(?:some|any)(thing|one|body|where)\b", re.IGNORECASE)
_LAST_WORD = re.compile(r"\w+(?=\W*$)")
_SEVERAL = {"thing": "Things", "one": "People", "body": "People", "where": "Places"}
_PLURAL_VERBS = {"is": "are", "has": "have", "was": "were", "does": "do"}


def as_title(topic: str) -> str:
    """In the plural, "A precious stone" is "Precious stones", and "Something that is red" "Things that are red"."""
    if some := _SOME.match(topic):
        return _agreeing(_SEVERAL[some[1].lower()], topic[some.end() :])
    if one := _ONE.match(topic):
        words = topic[one.end() :].split()
        noun = words[: len(noun_of([gist(wording(word)) for word in words]))]
        if noun:
            head = _LAST_WORD.sub(lambda word: plural(word[0].lower()), noun[-1])
            subject = " ".join([*noun[:-1], head])
            return _agreeing(subject[0].upper() + subject[1:], " ".join(["", *words[len(noun) :]]))
    return topic


def _agreeing(subject: str, rest: str) -> str:
    verb = re.match(r" (?:that|which|who) (\w+)", rest)
    if verb and verb[1] in _PLURAL_VERBS:
        rest = rest[: verb.start(1)] + _PLURAL_VERBS[verb[1]] + rest[verb.end() :]
    return subject + rest
