"""Any file or paste of playtests, with an account of what was understood."""

import re
from dataclasses import dataclass, field, replace

from wordlab.core.errors import DeckError
from wordlab.core.playtests.rounds import Playtests
from wordlab.files.formats.contents import WORKBOOK_STARTS, sheets_of
from wordlab.files.formats.decoding import decode
from wordlab.files.formats.text import plain_text
from wordlab.files.options import Options
from wordlab.files.playtests.file import playtests_in
from wordlab.files.playtests.forms import FormReading, form_header
from wordlab.files.playtests.reading import RoundsReading
from wordlab.files.playtests.results import results_in
from wordlab.files.playtests.setting import Setting
from wordlab.files.playtests.sheets import SheetReading
from wordlab.files.reading import Import
from wordlab.files.sheet import limited
from wordlab.files.tables.asides import is_comment
from wordlab.files.tables.layouts import in_narrow_letters

PASTED = "The pasted text"
PLAYTEST_FILE = re.compile(r'\s*\{\s*"(format|profile|rounds)"')


@dataclass
class PlaytestImport(Import[RoundsReading]):
    """A chat may hold whole results beside broken ones, so there may be both playtests and an error."""

    playtests: Playtests = field(default_factory=Playtests)


def understand_playtests(content: bytes | str, name: str, setting: Setting, options: Options) -> PlaytestImport:
    found = PlaytestImport(name)
    options = replace(options, language=setting.language)
    with found.attempt():
        text = _text_of(content, name, options)
        results, faults = results_in(text, name)
        if results or faults:
            _take_results(found, results, faults, setting)
        elif PLAYTEST_FILE.match(text):
            _take_results(found, [playtests_in(text, name)], [], setting)
        else:
            found.sheets = sheets_of(content, name, options)
            _read_sheet(found, setting, options)
    return found


def _text_of(content: bytes | str, name: str, options: Options) -> str:
    if isinstance(content, str):
        return plain_text(content, name)
    if content.startswith(WORKBOOK_STARTS):
        return ""
    return plain_text(decode(content, name, options.encoding, options.likely_language).text, name)


def _take_results(found: PlaytestImport, results: list[Playtests], faults: list[str], setting: Setting) -> None:
    """One from an earlier version of the deck is welcome, but not one from another deck."""
    found.whole = True
    earlier: set[str] = set()
    for result in results:
        versions = {played.version for played in result.rounds} | {game.version for game in result.games}
        others = versions - {"", setting.version} if setting.version else set()
        topics = {played.topic for played in result.rounds}
        if others and topics and not any(map(setting.in_deck, topics)):
            cause = f"it was played with another deck (version {min(others)}), and none of its topics is in this one"
            faults.append(f"{found.name}: {cause}. Open that deck, and add it there.")
        else:
            found.playtests = found.playtests.joined(result)
            earlier |= others
    for version in sorted(earlier):
        found.notes.append(f"Some was played with version {version}; the deck is now {setting.version}.")
    if faults:
        raise DeckError(*faults)


def _read_sheet(found: PlaytestImport, setting: Setting, options: Options) -> None:
    sheet = in_narrow_letters(found.one_sheet(options.sheet))
    width = max(map(len, sheet.rows), default=0)
    sheet = replace(sheet, rows=limited((row + [""] * (width - len(row)) for row in sheet.rows), sheet.place))
    lines = [line for line in sheet.lines if not is_comment(line.cells)]
    if header := form_header(lines, setting, options):
        form = FormReading(sheet, options, setting=setting)
        found.readings = [form]
        form.read(header)
    else:
        rounds = SheetReading(sheet, options, setting=setting)
        found.readings = [rounds]
        rounds.read(lines)
    found.playtests = found.readings[0].playtests
