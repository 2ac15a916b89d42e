"""The manual's pictures, from the real lab in Chromium: python tools/take_pictures.py"""

import io
from pathlib import Path

from benchmark import running_lab
from PIL import Image
from playwright.sync_api import Page

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def take(page: Page, name: str, showing: str) -> None:
    page.locator(showing).locator("visible=true").first.wait_for(timeout=120_000)
    page.mouse.move(0, 767)
    page.wait_for_timeout(2500)
    Image.open(io.BytesIO(page.screenshot())).quantize(256).save(PICTURES / f"{name}.png", optimize=True)


def tab(page: Page, *labels: str) -> None:
    for label in labels:
        page.get_by_role("tab", name=label).locator("visible=true").first.click()


def main() -> None:
    with running_lab() as (page, address, _):
        page.get_by_text("Your decks are files in").evaluate("line => line.remove()")  # it names a temporary folder
        take(page, "start", ".wl-games")

        page.goto(f"{address}/topic-race.ipynb")
        page.locator('.wl-grid [data-r="10"][data-c="2"]').click()
        page.keyboard.type("Zoo animals\n")
        page.keyboard.press("ArrowUp")
        take(page, "edit", ".wl-glance")
        page.keyboard.press("ControlOrMeta+z")
        tab(page, "Simulate")
        take(page, "simulate", ".wl-side table")
        tab(page, "Print")
        take(page, "print", "img")

        page.goto(f"{address}/syllable-chain.ipynb?deck=english-syllables&tab=projector")
        page.get_by_role("button", name="Start the game").click()
        take(page, "projector", "text=Turn 1")

        page.goto(f"{address}/air-routes.ipynb?tab=play")
        page.get_by_role("button", name="Start the game").click()
        take(page, "air-routes", "text=Turn 1")


if __name__ == "__main__":
    main()
