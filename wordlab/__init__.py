"""A design lab for word games. These names are the whole public interface; each loads on first use."""

from importlib import import_module as _import_module

from wordlab import games as _games  # noqa: F401  (announces the built-in games)
from wordlab.core.registry import EXPORTED as _EXPORTED

__version__ = "0.1.0"

_HOMES = {
    "core.deck": ["Deck"],
    "core.errors": ["DeckError", "MoveError"],
    "core.findings": ["Finding", "Fix", "Place", "check", "fix"],
    "core.game": ["Game", "new_game", "replay"],
    "core.kind": ["Kind", "Measure", "coverage"],
    "core.profile": ["Profile"],
    "core.proposals": ["Proposal"],
    "core.puzzles": ["Answer", "Piece", "Puzzle", "Reveal"],
    "core.registry": ["register"],
    "core.rules": ["Rule"],
    "core.tables": ["Column", "Table"],
    "words.lexicon": ["lexicon"],
    "words.syllables": ["syllabify"],
    "core.answers.sources": ["answers"],
    "core.answers.review": ["review"],
    "core.answers.assistant": ["answer_request", "ask_model", "read_reply"],
    "core.improving": ["deal", "draft", "effects", "suggest"],
    "core.playtests.learning": ["learn"],
    "files.playtests": ["playtests"],
    "experiments.simulate": ["simulate"],
    "experiments.compare": ["compare"],
    "experiments.editions": ["editions"],
    "experiments.sweep": ["sweep"],
    "experiments.tune": ["tune"],
    "files": ["load", "load_wording"],
    "charts": ["chart"],
    "printing.art": ["Art"],
    "printing.export": ["print_deck"],
    "sharing.page": ["share"],
    "sharing.script": ["Script"],
    "charts.base": ["Chart"],
    "widgets.html": ["h"],
    "widgets.layout": ["Layout"],
    "widgets.pane": ["Pane", "Tab"],
    "widgets.scene": ["Scene"],
    "widgets.lab": ["lab"],
    "classroom.lab.lessons": ["lesson"],
    "classroom.lab.maker": ["class_maker"],
    "widgets.start": ["start_page"],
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
