"""What a language model is asked."""

from collections.abc import Sequence
from typing import NamedTuple

from babel import Locale

from wordlab.words.model_lists import RANKED

Message = dict[str, str]  # a role, and its content

# A small model copies a pattern better than it follows an instruction.
_WORKED_EXAMPLES = {
    "Things people lose at a music festival": "phone, wallet, friends, keys, sunglasses, tent, shoes, money, "
    "voice, ticket, hat, jacket",
    "A reason a bus might be running behind": "traffic, accident, weather, breakdown, roadworks, flat tire, "
    "slow passengers, detour, new driver, red lights, strike, parade",
    "Someone who works with a whistle": "referee, coach, lifeguard, police officer, gym teacher, train conductor, "
    "dog trainer, crossing guard, sailor, drill sergeant, shepherd, doorman",
}


class Brief(NamedTuple):
    """What is wanted of every topic."""

    language: str
    for_children: bool = False
    letters: tuple[str, ...] = ()  # each of these should have an answer too


def pasted_request(topics: Sequence[str], brief: Brief) -> str:
    """One request about all the topics, for a capable assistant. The topics come last, a line each."""
    lines = [
        f"I am testing a word game in which {_players(brief)} hear a topic and call out answers against the clock.",
        f"For each topic below, list the {RANKED} answers that they would really say first, the most common first.",
        f"Answer in {_language_name(brief)}, in one to three words an answer. Give fewer if there are not so many.",
        "Do not sort them by the alphabet, and do not try to vary their first letters.",
    ]
    if brief.letters:
        lines.append(f"After those, on the same line, add {_for_each_letter(brief)}")
    lines += [
        "Write one line a topic and nothing else: the topic exactly as I wrote it, a colon, "
        "then its answers with commas between.",
        "",
        "The topics:",
    ]
    return "\n".join([*lines, *topics])


def conversation(topic: str, brief: Brief) -> list[Message]:
    """A request about one topic that a small model can follow."""
    task = (
        f"A hundred {_players(brief)} were asked to name something for a topic. List their most common answers, "
        "the most common first, with commas between. Each answer is one or two words."
    )
    messages = [{"role": "system", "content": task}]
    for example, words in _WORKED_EXAMPLES.items():
        messages.append({"role": "user", "content": f"Topic: {example}"})
        messages.append({"role": "assistant", "content": words})
    language = "" if brief.language == "en" else f"\nAnswer in {_language_name(brief)}."
    return [*messages, {"role": "user", "content": f"Topic: {topic}{language}"}]


def conversation_by_letter(topic: str, brief: Brief) -> list[Message]:
    request = (
        f"Topic: {topic}\nAnswer in {_language_name(brief)}. List {_for_each_letter(brief)} "
        "Write only the answers, with commas between."
    )
    return [{"role": "user", "content": request}]


def _for_each_letter(brief: Brief) -> str:
    return (
        f"the likeliest answer that starts with each of these letters: {' '.join(brief.letters)}. "
        f"Skip a letter if most {_players(brief)} would think of nothing for it."
    )


def _players(brief: Brief) -> str:
    return "children" if brief.for_children else "people"


def _language_name(brief: Brief) -> str:
    return Locale("en").languages.get(brief.language) or f'the language "{brief.language}"'
