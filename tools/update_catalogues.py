"""Bring the .po files up to date with the source, and say what is still to translate.

    python tools/update_catalogues.py          # every catalogue that exists
    python tools/update_catalogues.py sv de    # these languages, made if they are new

Each game's folder has the messages of its own code, and wordlab/core/locales the rest. A message that moves between
folders keeps its translation. One whose English has changed is dropped, and comes back empty.
"""

import argparse
from pathlib import Path

from wordlab.core.registry import is_built_in, kinds
from wordlab.core.wording.catalogues import SHARED, Translations, translations_in
from wordlab.core.wording.messages import messages_for, po_file

_COMMENT = "What players read. Model-labelled: no native speaker has read it."


def catalogue_folders() -> list[Path]:
    return [SHARED, *(kind.locales for kind in kinds() if is_built_in(kind) and kind.locales)]


def update(language: str, folders: list[Path]) -> None:
    paths = [folder / f"{language}.po" for folder in folders]
    anywhere = {english: forms for path in paths for english, forms in _translations(path).items()}
    for path in paths:
        messages = list(messages_for(path.parent))
        translations = anywhere | dict(_translations(path))
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(po_file(messages, language, translations, _COMMENT))
        missing = sum(message.english not in translations for message in messages)
        print(f"{path}: {missing} of {len(messages)} to translate")


def _translations(path: Path) -> Translations:
    return translations_in(path.read_bytes().splitlines()) if path.exists() else {}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE")
    folders = catalogue_folders()
    existing = sorted({path.stem for folder in folders for path in folder.glob("*.po")})
    for language in parser.parse_args().languages or existing:
        update(language, folders)


if __name__ == "__main__":
    main()
