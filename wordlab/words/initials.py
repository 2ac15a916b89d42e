"""How a word begins, in each language."""

import re
from functools import cache

from wordlab.words.alphabets import clean, lower
from wordlab.words.languages import KNOWN


def from_first_letter(word: str, language: str, skip_articles: bool) -> str:
    """A word in lower case, without the punctuation or the article that it starts with."""
    text = lower(clean(word), language).replace("’", "'")
    start = _article(language).match(text) if skip_articles else None
    return re.sub(r"^\W*", "", text[start.end() :] if start else text)


@cache
def _article(language: str) -> re.Pattern[str]:
    """An article at the start of a text, if a word follows it."""
    articles = KNOWN[language].articles.split() if language in KNOWN else []
    forms = [article if article.endswith("'") else article.replace("_", " ") + " " for article in articles]
    return re.compile(rf"\W*?(?:{'|'.join(forms)})(?=\W*\w)")
