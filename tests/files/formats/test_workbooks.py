import io
import zipfile

import openpyxl
import pytest

import wordlab


def repacked(content, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return packed.getvalue()


def test_cells_that_a_spreadsheet_made_into_values_are_words_again(read, workbook):
    deck = read(
        workbook(Sheet=[["My topics"], [], [None, "Topic"], [None, True], [None, 1984], [None, "None"]]), "a.xlsx"
    )
    assert deck.table()["topic"].tolist() == ["TRUE", "1984", "None"]


def test_a_formula_needs_a_stored_value_unless_it_is_the_total(read, refusal, workbook):
    content = workbook(Cards=[["syllable", "count"], ["ba", "=1+1"], ["ka", "two"], ["Total", "=SUM(B2:B3)"]])
    first, second = refusal(content, "a.xlsx").split("\n")
    assert 'row 2, column "count": this formula has no stored value' in first
    assert "row 3" in second
    content = workbook(Cards=[["syllable", "count"], ["ba", "=1+1"], ["ka", 3], [None, "=SUM(B2:B3)"]])
    stored = repacked(
        content,
        lambda xml: xml.replace(b"1+1</f><v></v>", b"1+1</f><v>2</v>").replace(b"1+1</f><v />", b"1+1</f><v>2</v>"),
    )
    assert read(stored, "a.xlsx").table()["count"].tolist() == [2, 3]


def test_sheets_of_different_tables_make_one_deck(read, workbook):
    tags = [["Letter", "Qty"], ["A", 4]]
    airports = [["Code", "Name"], ["NAN", "Nadi"]]
    deck = read(workbook(Ideas=[["Ask about the box"]], Letters=tags, Places=airports), "a.xlsx")
    assert (deck.stored().cells, deck.stored("airports").cells) == ((("A", 4, 1),), (("NAN", "Nadi", 1),))


def test_two_sheets_of_one_table_get_a_question(read, refusal, workbook):
    content = workbook(Old=[["topic"], ["Fruits"]], New=[["topic"], ["Rivers"]])
    assert 'sheet="Old" or sheet="New"' in refusal(content, "a.xlsx")
    assert read(content, "a.xlsx", sheet="new").table()["topic"].tolist() == ["Rivers"]


def test_a_workbook_over_20_mb_unpacked_is_refused(refusal, workbook):
    swollen = repacked(workbook(Sheet=[["Fruits"]]), lambda xml: xml + b" " * 21 * 2**20)
    assert len(swollen) < 100_000
    assert "20 MB when unpacked" in refusal(swollen, "a.xlsx")


def test_our_workbook_can_be_edited_in_a_spreadsheet(tmp_path, refusal):
    deck = wordlab.load("pantig")
    path = tmp_path / "a.xlsx"
    deck.save(path)
    book = openpyxl.load_workbook(path)
    book["Cards"].append(["Total", None, "=SUM(C2:C99)"])
    book["Cards"].insert_rows(1)
    book["Cards"]["A1"] = "Second printing"
    [size] = [row[1] for row in book["Rules"] if row[0].value == "hand_size"]
    size.value = 5
    book.save(path)
    assert wordlab.load(path) == deck.with_rules(hand_size=5)
    size.value = "many"
    book.save(path)
    assert f'sheet "Rules", row {size.row}' in refusal(path.read_bytes(), "a.xlsx")
    book["About"]["B2"] = 99
    book.save(path)
    assert "newer" in refusal(path.read_bytes(), "a.xlsx")


def ods(rows):
    office = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{office}:{name}:1.0"' for name in ("office", "table", "text"))
    table = f'<table:table table:name="One">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    return file.getvalue()


def ods_row(*texts, rows=1, columns=1):
    start = f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">'
    cells = "".join(f"{start}<text:p>{text}</text:p></table:table-cell>" for text in texts)
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def test_ods_and_xls_open(read, request):
    cards = (("ba", "", 3), ("ña", "", 2))
    assert read(ods(ods_row("Syllable", "Qty") + ods_row("ba", 3) + ods_row("ña", 2)), "a.ods").stored().cells == cards
    assert wordlab.load(request.path.parents[1] / "samples" / "cards.xls").stored().cells == cards


def test_a_small_file_that_unfolds_into_a_vast_sheet_is_refused(refusal):
    assert "too large" in refusal(ods(ods_row("x", rows=1_000_000, columns=16_000)), "a.ods")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ('table:formula="of:=1+1"/>', "this formula has no stored value"),
        ('office:value-type="float" table:formula="of:=IF(2>1;1;0)"></table:table-cell>', "has no stored value"),
        (
            'table:formula="of:=1/0" office:value-type="string" office:string-value="">'
            "<text:p>#DIV/0!</text:p></table:table-cell>",
            "shows the error #DIV/0!",
        ),
    ],
)
def test_a_formula_in_an_ods_file_needs_a_value_too(refusal, cell, cause):
    row = ods_row("ba").replace("</table:table-row>", f"<table:table-cell {cell}</table:table-row>")
    message = refusal(ods(ods_row("syllable", "count") + row), "a.ods")
    assert message.startswith('a.ods, row 2, column "count"')
    assert cause in message


def test_a_formula_in_an_ods_file_gives_its_value_or_its_empty_text(read):
    action = '<table:table-cell table:formula="of:=A9"><text:p/></table:table-cell>'
    count = '<table:table-cell table:formula="of:=1+1" office:value-type="float" office:value="2"/>'
    row = ods_row("ba").replace("</table:table-row>", f"{action}{count}</table:table-row>")
    assert read(ods(ods_row("syllable", "action", "count") + row), "a.ods").stored().cells == (("ba", "", 2),)
