"""The version that every stored deck carries."""

from collections.abc import Mapping

from wordlab.core.errors import DeckError

FORMAT = 2


def check_format(data: Mapping[str, object], newest: int = FORMAT) -> None:
    """Refuse stored data with no format version, or one from a later wordlab."""
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise DeckError(f"format: it is missing or not a version number. Start with format = {newest}.")
    if version > newest:
        raise DeckError(f"format: version {version} is newer than this wordlab reads ({newest}). Upgrade wordlab.")
