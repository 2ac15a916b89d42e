"""The small page that shows wordlab's own widgets. Voila's would take a second longer to load."""

from pathlib import Path

from jinja2 import Template
from jupyter_server.base.handlers import JupyterHandler

_FILES = Path(__file__).parent


class HostedPage(JupyterHandler):
    def show(self, title: str, opening: str, scripts: list[str], **given: str) -> None:
        """`opening` stands on the page until the widgets come, and the scripts get `given`."""
        page = Template(_read("page.html"), autoescape=True)
        script = "\n".join(map(_read, ["widgets.js", *scripts]))
        self.set_header("Cache-Control", "no-store")
        self.finish(page.render(title=title, opening=opening, script=script, given=given))


def _read(name: str) -> str:
    return (_FILES / name).read_text("utf-8")
