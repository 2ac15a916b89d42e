"""A deck as a print-and-play PDF, as images for a print shop, or for Tabletop Simulator."""

import io
import os
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordlab.core.deck import Deck, require_deck
from wordlab.core.disk import check_folder, write_atomic
from wordlab.core.errors import DeckError, quoted
from wordlab.experiments.progress import Progress
from wordlab.files.store import edition_stem, file_stem
from wordlab.printing.drawing import Drawing
from wordlab.printing.images import DPI, piece_images
from wordlab.printing.kit import EXTRAS, Kit
from wordlab.printing.options import FORMATS, one_of, read_options
from wordlab.printing.pdf import pdf
from wordlab.printing.sheets import pages_of
from wordlab.printing.tabletop import tabletop_files
from wordlab.words.phrases import counted

_SUFFIXES = {"pdf": (".pdf",), "png": (".zip", ""), "tts": (".zip", "")}  # no suffix is a folder


@dataclass(frozen=True)
class Printout:
    """The files that were made, a line that sums them up, and anything else that the designer should know."""

    name: str
    summary: str
    notes: tuple[str, ...]
    files: Mapping[str, bytes] = field(repr=False)

    @property
    def content(self) -> bytes:
        """The PDF, or else all the files in a zip."""
        if self.name in self.files:
            return self.files[self.name]
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, content in self.files.items():
                archive.writestr(name, content)
        return packed.getvalue()


def print_deck(deck: Deck, path: str | os.PathLike[str], *, format: str | None = None, **options: Any) -> Printout:
    """Write a deck for printing. A .pdf is print-and-play; a .zip or a folder holds PNGs, or with format="tts" the
    files for Tabletop Simulator.

    The options are paper ("a4", "letter"), size ("poker", "bridge", "mini", "square", "large", or millimetres as
    in (70, 120)), backs ("long", "short", "none"), offset, bleed, cut_marks, save_ink, players, parts (also
    "sell-sheet" and "record-sheet"), answer_key, vocabulary, since, since_players, font, url and force.
    Text that cannot be drawn is a DeckError that names each place, unless `force` is set.

    >>> import wordlab
    >>> wordlab.print_deck(wordlab.load("paksa"), "paksa.pdf", paper="letter", parts=["cards"]).name
    'paksa.pdf'
    """
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f'{quoted(path)} is not a path. Give one such as "deck.pdf".')
    path = Path(os.path.expanduser(path))
    suffix = "" if path.is_dir() and path.suffix.lower() != ".pdf" else path.suffix.lower()
    if format is None:
        format = "pdf" if suffix == ".pdf" else "png"
    format = one_of("format", format, FORMATS)
    _check_destination(path, suffix, format)
    if format == "tts" and not options.get("url"):
        folder = path.resolve().with_suffix("") if suffix else path.resolve()
        options["url"] = folder.as_uri()
    made = printout(deck, format=format, **options)
    files = {path: made.content} if suffix else {path / name: content for name, content in made.files.items()}
    for file, content in files.items():
        write_atomic(file, content, durable=False, parents=True)
    return made


def printout(deck: Deck, *, progress: Progress = lambda share: None, **options: Any) -> Printout:
    """What `print_deck` writes, in memory."""
    kit = Kit(require_deck(deck), read_options(deck, **options))
    if kit.faults and not kit.options.force:
        raise DeckError(*kit.faults)
    make = {"pdf": _print_and_play, "png": _shop_images, "tts": _tabletop}[kit.options.format]
    return make(kit, progress)


def _check_destination(path: Path, suffix: str, format: str) -> None:
    if suffix not in _SUFFIXES[format]:
        remedy = "End it in .pdf for a PDF. For images or Tabletop Simulator, end it in .zip or name a folder."
        raise ValueError(f"{path.name}: this name does not fit what is printed. {remedy}")
    if not suffix and path.is_dir() and any(path.iterdir()):
        raise ValueError(f"{path}: the folder is not empty, and old cards would mix with the new. Name a new one.")
    check_folder(path)


def _print_and_play(kit: Kit, progress: Progress) -> Printout:
    name = f"{_stem(kit)}.pdf"
    pages = pages_of(kit.sheets)
    duplex = kit.options.edge if kit.two_sided else ""
    content = pdf(_reporting(pages, progress), kit.deck.name, duplex)
    summary = f"{counted(len(pages), 'page')}. {printing_advice(kit)}"
    return Printout(name, summary, _notes(kit), {name: content})


def _shop_images(kit: Kit, progress: Progress) -> Printout:
    images = piece_images(kit, progress)
    bleed = "with bleed" if kit.options.bleed else "without bleed"
    summary = f"{counted(len(images), 'image')} at {DPI} dpi, {bleed}."
    return Printout(f"{_stem(kit)}-images.zip", summary, _notes(kit), _documents(kit) | images)


def _tabletop(kit: Kit, progress: Progress) -> Printout:
    files = _documents(kit)
    files |= tabletop_files(kit, list(files), progress)
    summary = f"{counted(len(files), 'file')}. Put the .json file in Tabletop Simulator’s Saved Objects folder."
    return Printout(f"{_stem(kit)}-tabletop.zip", summary, _notes(kit), files)


def _documents(kit: Kit) -> dict[str, bytes]:
    return {f"{file_stem(name)}.pdf": pdf(pages, kit.deck.name) for name, pages in kit.documents.items()}


def _notes(kit: Kit) -> tuple[str, ...]:
    return (*kit.faults, *kit.notes)


def _stem(kit: Kit) -> str:
    stem = edition_stem(kit.deck)
    if len(kit.wanted) == 1 and kit.wanted <= set(EXTRAS):
        return f"{stem}-{min(kit.wanted)}"
    return f"{stem}-changes" if kit.options.since else stem


def printing_advice(kit: Kit) -> str:
    """How many sheets a PDF takes, and how to set the printer."""
    sides = f"on both sides, turning on the {kit.options.edge} edge" if kit.two_sided else "on one side"
    return f"Print {counted(len(kit.sheets), 'sheet')} of {kit.options.paper.title()} at actual size, {sides}."


def _reporting(pages: Sequence[Drawing], progress: Progress) -> Iterator[Drawing]:
    for index, page in enumerate(pages):
        progress(index / len(pages))
        yield page
