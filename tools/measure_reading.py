"""Time the reading of a long word list, and of a Hunspell dictionary with and without its .aff file.

python tools/measure_reading.py en_US.dic
"""

import random
import shutil
import sys
import tempfile
import time
import warnings
from pathlib import Path

import wordlab

STEMS = 50_000


def report(label: str, path: Path, **options: object) -> None:
    start = time.process_time()
    deck = wordlab.load(path, kind="syllables", table="wordlist", language="en", **options)
    print(f"{label}: {len(deck.stored('wordlist')):,} words in {time.process_time() - start:.1f} s of CPU")


def main(dictionary: Path) -> None:
    warnings.simplefilter("ignore")  # the lines that are set aside
    lines = dictionary.read_bytes().splitlines()[1:]
    lines = sorted(random.Random(1).sample(lines, min(STEMS, len(lines))))
    wordlab.load("pantig")
    with tempfile.TemporaryDirectory() as folder:
        sample = Path(folder, "sample.dic")
        sample.write_bytes(b"\n".join([b"%d" % len(lines), *lines]))
        shutil.copy(dictionary.with_suffix(".aff"), sample.with_suffix(".aff"))
        plain = sample.with_suffix(".txt")
        plain.write_bytes(b"\n".join(line.partition(b"/")[0] for line in lines))
        report("A plain list", plain)
        report("Stems", sample, affixes=False)
        report("Every form", sample)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
