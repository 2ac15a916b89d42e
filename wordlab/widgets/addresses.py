"""Where each screen is on the server that `wordlab` starts."""

from urllib.parse import quote, urlencode


def app_address(notebook: str, **query: str) -> str:
    return f"/voila/render/{quote(notebook)}" + (f"?{urlencode(query)}" if query else "")


START_PAGE = app_address("start.ipynb")
