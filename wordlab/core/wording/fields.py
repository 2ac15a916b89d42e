"""Fields in text, as in "Deal {hand_size} cards". A field is only ever a name to look up: nothing in it is run."""

import re
from collections.abc import Mapping

FIELD = re.compile(r"\{(\w+)\}")
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def fields_in(text: str) -> list[str]:
    return list(dict.fromkeys(FIELD.findall(text)))


def filled(text: str, values: Mapping[str, object]) -> str:
    """The text with these fields filled in. Any other field stays as it is."""
    return FIELD.sub(lambda found: str(values.get(found[1], found[0])), text)


def field_fault(english: str, translation: str, plural: bool = False) -> str:
    """What is wrong with a translation's fields, if anything.

    A form of a plural may spell its number out, and may use {n} where the English singular does not.
    """
    wanted = [f"{{{name}}}" for name in fields_in(english)]
    found = _BRACES.findall(translation)
    for field in found:
        if field not in wanted and not (plural and field == "{n}"):
            remedy = f"Keep to {', '.join(wanted)}, untranslated." if wanted else "Take it out."
            return f"{field[:40]} is not a field of this text. {remedy}"
    missing = [field for field in wanted if field not in found]
    may_lack = 1 if plural else 0
    if len(missing) > may_lack:
        return f"the field {missing[0]} is missing. Put it in, untranslated."
    return ""
