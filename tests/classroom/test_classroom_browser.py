from playwright.sync_api import expect


def test_a_teacher_goes_from_a_list_to_printed_cards_and_the_projector(app):
    page = app.open("start")
    page.get_by_role("link", name="Make a game for my class").click()
    page.get_by_label("This week's words or topics").fill("Farm animals\nFruits\nRocks: granite, chalk, slate")
    page.get_by_role("button", name="Make the game").click()
    page.get_by_role("button", name="Add these").click()
    expect(page.get_by_role("img", name="A card")).to_have_count(2)

    with page.expect_download() as download:
        page.get_by_role("button", name="Print cards and key").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    page.get_by_role("link", name="Play on the projector").click()
    expect(page.get_by_text("Who is playing?")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Turn 1", exact=True)).to_be_visible()
    expect(page.get_by_role("tab", name="Edit")).to_have_count(0)
