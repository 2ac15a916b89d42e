"""The Print tab."""

import io
import zipfile

import pypdfium2
import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.widgets.desk import Desk
from wordlab.widgets.printing import PrintPane


def pane_for(desk):
    pane = PrintPane(desk)
    pane.downloads = {}
    pane.page.download = pane.downloads.__setitem__
    desk.redraw = pane.refresh
    pane.refresh()
    return pane


@pytest.fixture
def pane(tmp_path):
    return pane_for(Desk(wordlab.load("pantig").with_table(["ba", "hay"]), tmp_path))


def text_of(content):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content))


def test_the_download_follows_the_choices_which_are_remembered(pane):
    pane.do_choose("paper", "letter")
    pane.do_offset(1, "-1.5")
    pane.do_part("rules", False)
    pane.do_download()
    assert [page.get_size() for page in pypdfium2.PdfDocument(pane.downloads["pantig.pdf"])] == [(612, 792)] * 2
    assert pane_for(pane.desk).choices == {"paper": "letter", "offset": [0, -1.5]}


def test_a_bad_choice_is_reported_and_changes_nothing(pane):
    pane.page.receive({"do": "offset", "args": {"axis": 0, "value": "40"}})
    assert "-10 to 10" in pane.desk.notices.html
    pane.page.receive({"do": "font", "args": {"name": "notes.ttf"}}, [b"not a font"])
    assert "TrueType" in pane.desk.notices.html
    assert pane.choices == {}


def test_changes_since_an_earlier_save_or_the_last_download(pane):
    desk = pane.desk
    desk.save()
    desk.edit(desk.deck.with_table(["ba", "hay", "zug"]))
    pane.do_download()
    desk.edit(desk.deck.with_table(["ba", "hay", "zug", "qox"]))
    [save] = desk.store.versions()
    assert save.path.name in pane.page.html
    for since, wanted in ((save.path.name, [True, True, False]), ("printed", [True, False, False])):
        pane.do_since(since)
        cards = " ".join(pane.sheets[-1].front.texts())
        assert [syllable in cards for syllable in ("qox", "zug", "hay")] == wanted
    pane.do_download()
    assert "1 × qox" in text_of(pane.downloads["pantig-changes.pdf"])


def test_text_that_cannot_be_drawn_is_shown_before_the_download(pane):
    pane.desk.edit(pane.desk.deck.with_table(["<i>寿"]))
    assert "&lt;i&gt;寿" in pane.page.html
    assert "Download anyway" in pane.page.html


def test_an_empty_deck_says_what_to_do(pane):
    pane.desk.edit(pane.desk.deck.with_table([]))
    assert "Add some rows" in pane.preview.html
    assert "disabled" in pane.page.html


def test_a_designer_previews_and_downloads_in_the_browser(app):
    page = app.open("topic-race", tab="Print")
    expect(page.get_by_alt_text("Cards: back")).to_be_visible()
    page.wait_for_function("[...document.querySelectorAll('.wl-print-pages img')].every(i => i.naturalWidth)")
    page.get_by_label("Backs").select_option("none")
    expect(page.get_by_alt_text("Cards: back")).to_have_count(0)
    page.get_by_role("button", name="Previous").click()
    expect(page.get_by_alt_text("Rules: front")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.suggested_filename == "everyday.pdf"
    assert wordlab.load("everyday").table().topic[0].split()[0] in text_of(download.value.path().read_bytes())


def test_fronts_only_on_paper_does_not_take_the_backs_from_images(pane):
    pane.do_choose("backs", "none")
    pane.do_choose("format", "png")
    pane.do_download()
    assert "cards/back.png" in zipfile.ZipFile(io.BytesIO(pane.downloads["pantig-images.zip"])).namelist()


def test_changed_since_the_last_download_has_boards_for_more_players(tmp_path):
    pane = pane_for(Desk(wordlab.load("everyday").with_table(["Fruits"]), tmp_path))
    pane.desk.design_for(players=2)
    pane.do_download()
    pane.desk.design_for(players=3)
    pane.do_since("printed")
    pane.do_download()
    assert "1 × board 3 25 × cover" in " ".join(text_of(pane.downloads["everyday-changes.pdf"]).split())


def test_the_look_is_an_edit_that_shows_at_once_and_can_be_undone(pane):
    pane.do_form("look")
    before = pane.preview.html
    pane.do_colour(0, "#7b2cbf")
    assert pane.desk.unsaved
    assert pane.preview.html != before
    pane.desk.undo()
    assert pane.preview.html == before
    pane.page.receive({"do": "picture", "args": {"part": "logo", "name": "logo.png"}}, [b"not a picture"])
    assert "PNG or JPEG" in pane.desk.notices.html
    assert not pane.desk.unsaved


def test_the_lab_says_what_it_has_of_a_language(pane):
    pane.do_form("look")
    pane.do_look("language", "xh")
    assert "whatever you do not translate is in English" in pane.page.html


def test_rules_are_previewed_while_they_are_typed_and_kept_when_the_field_is_left(app):
    page = app.open("syllable-chain", tab="Print")
    app.tab("Your rules")
    page.get_by_role("textbox", name="Rules").fill("# Tips\n\nHold {hand_size} cards")
    shown = "atob(document.querySelector('.wl-print-pages img').src.split(',')[1])"
    page.wait_for_function(f"/Hold \\d+ cards/.test({shown})")
    expect(page.get_by_role("button", name="Start again")).to_be_disabled()
    page.get_by_role("button", name="Keep it").click()
    expect(page.get_by_role("button", name="Start again")).to_be_enabled()
