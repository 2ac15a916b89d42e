"""What is amiss between a deck's editions."""

from collections.abc import Iterator
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import confirming, every_edition, stale_rows, untranslated_rows
from wordlab.core.editions.difficulty import far_harder
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted, listed

MOST_NAMED = 3
COMPARE = Fix("Editions", tab=("see", "editions"))


def edition_findings(deck: Deck, profile: Profile) -> Iterator[Finding]:
    """The master hears of every translation, and any other edition of its own."""
    if not deck.links:
        return
    is_master = deck.language == deck.links.master
    for language in deck.languages if is_master else [deck.language]:
        yield from _stale(deck, language)
        yield from _untranslated(deck, language)
    if not is_master:
        yield from _harder(deck, profile)


def _stale(deck: Deck, language: str) -> Iterator[Finding]:
    if rows := stale_rows(deck, language):
        master = deck.languages[0]
        confirm = partial(confirming, language=language, rows=rows)
        was = "was" if len(rows) == 1 else "were"
        yield Finding(
            "warning",
            f"{language_name(language)} edition",
            f"{counted(len(rows), 'stale translation')}: the {language_name(master)} has changed since "
            f"{_named(deck, language, rows)} {was} written.",
            "Retype each one, or confirm that it still fits.",
            code="stale-translation",
            place=Place(deck.spec.table().name, rows),
            fixes=[Fix(f"Confirm the {language_name(language)}", confirm), COMPARE],
        )


def _untranslated(deck: Deck, language: str) -> Iterator[Finding]:
    if rows := untranslated_rows(deck, language):
        name = language_name(language)
        yield Finding(
            "warning",
            f"{name} edition",
            f"It plays without {counted(len(rows), 'topic')} that nobody has put into {name} yet.",
            f"Type or paste translations into the {name} column.",
            code="untranslated",
            place=Place(deck.spec.table().name, rows),
            fixes=[COMPARE],
        )


def _harder(deck: Deck, profile: Profile) -> Iterator[Finding]:
    table = deck.spec.table().name
    by_edition = far_harder(every_edition(deck), profile)
    for one in by_edition[deck.languages.index(deck.language)]:
        yield Finding(
            "hint",
            f"{table}, row {one.row + 1}",
            f"{quoted(one.topic)} is far harder in {language_name(deck.language)}: it gives {one.letters:.1f} "
            f"letters a turn, against {one.elsewhere:.1f} in the other editions.",
            "Give this edition a broader topic in its place.",
            code="harder-in-translation",
            place=Place(table, (one.row,)),
            fixes=[COMPARE],
        )


def _named(deck: Deck, language: str, rows: tuple[int, ...]) -> str:
    assert deck.links
    stored = list(deck.stored())
    names = [quoted(deck.links.text(stored[index], language)) for index in rows[:MOST_NAMED]]
    if len(rows) > MOST_NAMED:
        names.append(f"{len(rows) - MOST_NAMED:,} more")
    return listed(names)
