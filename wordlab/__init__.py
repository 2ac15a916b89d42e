"""A design lab for word games. These names are the whole public interface; each loads on first use."""

from importlib import import_module as _import_module

from wordlab import games as _games  # noqa: F401  (announces the built-in games)
from wordlab.core.registry import EXPORTED as _EXPORTED

__version__ = "0.1.0"

_HOMES = {
    # Decks
    "files": ["load", "load_wording"],
    "core.deck": ["Deck"],
    "core.errors": ["DeckError", "MoveError"],
    "core.findings": ["Finding", "Fix", "check", "fix"],
    "core.improving": ["deal", "draft", "effects", "suggest"],
    "core.proposals": ["Proposal"],
    "charts": ["chart"],
    # Words and answers
    "words.lexicon": ["lexicon"],
    "words.syllables": ["syllabify"],
    "core.answers.sources": ["answers"],
    "core.answers.review": ["review"],
    "core.answers.assistant": ["answer_request", "ask_model", "read_reply"],
    # Playing and experiments
    "core.game": ["Game", "new_game", "replay"],
    "core.profile": ["Profile"],
    "experiments.simulate": ["simulate"],
    "experiments.compare": ["compare"],
    "experiments.editions": ["editions"],
    "experiments.sweep": ["sweep"],
    "experiments.tune": ["tune"],
    # Sending a game out, and what comes back
    "printing.export": ["print_deck"],
    "sharing.page": ["share"],
    "files.playtests": ["playtests"],
    "core.playtests.learning": ["learn"],
    # Widgets
    "widgets.lab": ["lab"],
    "widgets.start": ["start_page"],
    "classroom.lessons": ["lesson"],
    "classroom.maker.screen": ["class_maker"],
    # A game of your own
    "core.kind": ["Kind", "Measure", "coverage"],
    "core.registry": ["register"],
    "core.rules": ["Rule"],
    "core.tables": ["Column", "Table"],
    "core.puzzles": ["Puzzle"],
    "charts.base": ["Chart"],
    "printing.art": ["Art"],
    "widgets.play.scene": ["Scene"],
    "widgets.html": ["h"],
}
_HOME_OF = {name: f"wordlab.{home}" for home, names in _HOMES.items() for name in names} | _EXPORTED
__all__ = sorted(_HOME_OF)


def __getattr__(name: str) -> object:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'wordlab' has no attribute {name!r}")
    globals()[name] = getattr(_import_module(_HOME_OF[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
