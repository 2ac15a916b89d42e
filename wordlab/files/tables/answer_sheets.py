"""Sheets with topics along one edge, and their answers beside or below them."""

from wordlab.core.answers.table import TOPIC
from wordlab.files.options import Options
from wordlab.files.sheet import Line, Question, Sheet, column_of, filled, mostly
from wordlab.files.tables.headings import plain


def where_topics_run(sheet: Sheet, lines: list[Line], options: Options, only_answers: bool) -> str:
    """Either "down" or "across"; or "" if this is no such sheet, or its header says which column has the topics."""
    wide = [line for line in lines[:300] if sum(map(bool, line.cells)) > 1]
    if not wide or options.topics:
        return options.topics if wide and options.topics else ""
    headings = (plain(cell).rstrip(" 0123456789") for _, cells in wide[:5] for cell in cells)
    if any(heading in (TOPIC.name, *TOPIC.aliases) for heading in headings):
        return ""
    topics = {str(row.get(TOPIC.name)).casefold() for row in options.into.rows()} if options.into else set()
    edge = next(index for index, cell in enumerate(wide[0].cells) if cell)
    side = column_of(wide, edge)
    across = sum(cell.casefold() in topics for cell in filled(wide[0].cells)[1:])
    down = sum(cell.casefold() in topics for cell in side[1:])
    if not only_answers:
        inner = [cell for _, cells in wide[1:] for cell in cells[edge + 1 :] if cell]
        varied = len(set(inner)) > len(inner) / 2 and mostly(not cell[0].isdigit() for cell in inner)
        if not (across or down) or not varied or mostly((cell.casefold() in topics for cell in inner), 0.2):
            return ""
    elif across == down and len(set(side)) == len(side) and not options.columns:
        ways = {"Down the first column": {"topics": "down"}, "Across the first row": {"topics": "across"}}
        raise Question(sheet.place, "Where are the topics?", ways)
    return "across" if across > down else "down"
