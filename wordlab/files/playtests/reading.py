"""What a form's export and a sheet of rounds have in common as they are read."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from wordlab.core.errors import DeckError, quoted
from wordlab.core.playtests.rounds import Playtests, Said
from wordlab.core.tables import CellFault
from wordlab.files.playtests.setting import Setting
from wordlab.files.reading import Reading


@dataclass(kw_only=True)
class RoundsReading(Reading):
    """The sheet's rows are equally long, but for the empty ones."""

    setting: Setting
    playtests: Playtests = field(default_factory=Playtests)
    _contents_seen: Counter[str] = field(default_factory=Counter)

    def repeats(self, role: str) -> bool:
        return role not in ("topic", "seconds", "letter")

    @contextmanager
    def cell(self, row: int, column: int) -> Iterator[None]:
        """A cell that cannot be read is noted, so that all such are listed together."""
        try:
            yield
        except ValueError as error:
            self.faults.append(CellFault(row, self.names[column], str(error)))

    def id_of(self, topic: str, said: Iterable[Said], *more: str) -> str:
        """A round's id follows from what it holds, so that reading a sheet again adds only its new rounds."""
        contents = (topic, [one.word for one in said], *more)
        digest = hashlib.sha256(repr(contents).encode()).hexdigest()[:8]
        self._contents_seen[digest] += 1
        return f"{digest}-{self._contents_seen[digest]}"

    def finish(self, playtests: Playtests) -> None:
        """Nothing is taken from a sheet until each faulty row is mended or left out."""
        self.find_cells_without_value()
        if self.faults:
            raise DeckError(*self.fault_lines)
        self.playtests = playtests
        unused = [quoted(heading) for heading, role in zip(self.headings, self.roles) if heading and not role]
        if unused:
            self.notes.append(f"Columns left out: {', '.join(unused)}.")
