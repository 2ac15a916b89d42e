"""One Letter's style sheet."""

from importlib.resources import files

from wordlab.widgets.page import Page


class StyledPage(Page):
    _css = (files(__package__) / "lists.css").read_text("utf-8")
