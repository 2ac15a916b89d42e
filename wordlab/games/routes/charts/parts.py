"""What Air Routes' charts share with each other, and with the lab's table of first drops."""

from typing import NamedTuple


class Lack(NamedTuple):
    """Why there is nothing to draw."""

    cause: str
    remedy: str


NO_TAGS = Lack("There are no tags yet", "Type some in the Tags table, or press “Suggest counts and points”.")
NO_LETTERS = Lack("No tag has a single letter yet", NO_TAGS.remedy)
NO_AIRPORTS = Lack("There are no airports and letters to match yet", "Add tags, and pick some real airports.")

MANY_WORDS = 4  # a first drop that makes so many has the strongest colour
