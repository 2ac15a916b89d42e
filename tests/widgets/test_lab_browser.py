"""The shell that all labs share, in Chromium, on a game that wordlab has never heard of."""

import nbformat
import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(app, fourth_game_source):
    notebook = nbformat.read(app.workspace / "start.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(fourth_game_source + "wordlab.lab(deck)")]
    nbformat.write(notebook, app.workspace / "own.ipynb")
    return app.open("own")


def cell(page, row, column):
    return page.locator(f'.wl-grid [data-r="{row}"][data-c="{column}"]')


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def test_the_grid_works_like_a_spreadsheet_and_edits_survive_a_reload(app, page):
    cell(page, 0, 0).click()
    page.keyboard.type("<b>Yak")
    page.keyboard.press("Tab")
    page.keyboard.type("3\n")
    expect(cell(page, 0, 0)).to_have_text("<b>yak")
    expect(page.get_by_text("41 in all")).to_be_visible()

    page.keyboard.type("two\n")
    expect(page.get_by_role("alert")).to_contain_text('row 2, column "count": "two" is not a whole number')
    expect(cell(page, 1, 1)).to_have_text("2")

    cell(page, 19, 0).click()
    paste(page, 'kiwi\t1\r\n"i""bis"\t4\r\nseal\t2,0\r\n')
    expect(page.get_by_text("22 rows")).to_be_visible()
    expect(cell(page, 20, 0)).to_have_text('i"bis')
    page.keyboard.press("ControlOrMeta+z")
    expect(page.get_by_text("20 rows")).to_be_visible()
    page.keyboard.press("ControlOrMeta+y")
    expect(page.get_by_text("22 rows")).to_be_visible()

    page.get_by_role("button", name="Add a row").click()
    page.keyboard.type("gnu\nowl\nñandú\n")
    expect(page.get_by_text("49 in all")).to_be_visible()

    page.get_by_placeholder("Search").fill("nandu")
    expect(page.get_by_text("1 of 25 rows")).to_be_visible()
    page.get_by_role("button", name="Delete row").click()
    expect(page.get_by_text("0 of 24 rows")).to_be_visible()

    app.open("own")
    page.get_by_role("button", name="Bring them back").click()
    expect(cell(page, 0, 0)).to_have_text("<b>yak")
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_text("Saved to animals.toml")).to_be_visible()
    assert '"owl"' in (app.workspace / "decks" / "animals.toml").read_text("utf-8")


def test_rules_simulation_and_play_work_for_any_game(app, page):
    app.tab("Rules")
    page.get_by_label("Hand size").fill("12")
    page.keyboard.press("Enter")
    expect(page.get_by_text("4 players need 49 cards")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Hand size")).to_have_value("5")

    page.keyboard.press("Alt+4")
    expect(page.get_by_text("Turns that are passes")).to_be_visible()
    page.get_by_role("combobox", name="Games").select_option("100000")
    page.get_by_role("button", name="Simulate").click()
    expect(page.get_by_text(" left")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Stopped early")).to_be_visible()

    app.tab("Play")
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="Pass").click()
    expect(page.get_by_text("Turn 5", exact=True)).to_be_visible()
    page.keyboard.press("Backspace")
    expect(page.get_by_text("Turn 1", exact=True)).to_be_visible()


def test_no_click_or_key_does_more_than_was_meant(app, page):
    cell(page, 0, 0).click()
    page.get_by_role("button", name="Delete row").dblclick(delay=60)
    cell(page, 1, 0).click()
    page.keyboard.type("ni")
    for key in ({"key": "1", "code": "Numpad1"}, {"key": "#", "code": "Digit3"}):  # Alt+164, and a Mac's Option+3
        page.locator(".wl-grid-entry").dispatch_event("keydown", key | {"altKey": True, "bubbles": True})
    page.keyboard.type("ño\n")
    expect(page.locator('.wl-grid [data-c="0"]').first).to_have_text("tiger")
    expect(cell(page, 1, 0)).to_have_text("niño")
    expect(page.get_by_text("38 in all")).to_be_visible()
    page.get_by_role("button", name="Undo").dblclick()
    expect(page.get_by_text("40 in all")).to_be_visible()

    app.tab("Rules")
    page.get_by_label("Hand size").fill("7.5")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("7.5")
    expect(page.get_by_label("Hand size")).to_have_value("5")
    page.get_by_label("Hand size").fill("6")

    app.tab("Play")
    page.get_by_label("Seats").select_option("2")
    expect(page.get_by_label("Played by")).to_have_count(2)
    page.get_by_label("Played by").last.select_option("")
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="I am Player 1").click()
    page.get_by_role("button", name="Pass").hover()
    page.mouse.down()
    page.mouse.up()
    page.get_by_role("button", name="I am Player 2").hover()  # however soon the next screen comes
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.keyboard.press("Alt+n")
    expect(page.get_by_text("Leave this game unfinished?")).to_be_visible()
    expect(page.get_by_role("button", name="I am Player 2")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("ControlOrMeta+z")
    expect(page.get_by_text("Turn 1", exact=True)).to_be_visible()
    expect(page.get_by_text("Unsaved edits")).to_be_visible()

    page.reload()
    page.get_by_role("button", name="Bring them back").click()
    expect(page.get_by_text("Paused at turn 1")).to_be_visible()
    page.keyboard.press("Alt+n")
    expect(page.get_by_text("Leave this game unfinished?")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Who is playing?")).to_be_visible()


def test_a_file_larger_than_one_message_arrives_whole(app, page, animals, tmp_path):
    path = tmp_path / "large.toml"
    animals.with_table(["zebu"]).save(path)
    path.write_text(f"# {'x' * 11_000_000}\n{path.read_text('utf-8')}", "utf-8")
    app.tab("Files")
    page.locator("input[type=file]").first.set_input_files(path)
    expect(page.get_by_text("zebu").first).to_be_visible()


def test_in_jupyterlab_typing_in_the_grid_is_not_taken_for_notebook_shortcuts(app):
    page = app.open("start")
    page.get_by_role("link", name="Syllable Chain as a notebook").click()
    expect(page.get_by_text("(wordlab) | Idle")).to_be_visible()
    cells = page.locator(".jp-CodeCell")
    cells.first.click()
    page.keyboard.press("Shift+Enter")
    cell(page, 0, 0).click()
    page.keyboard.type("dda\n")
    expect(page.get_by_text("Unsaved edits")).to_be_visible()
    expect(cell(page, 0, 0)).to_have_text("dda")
    expect(cells.first).to_contain_text("wordlab.lab")
