"""Build the word vectors that estimates use, from those in spaCy's large English model.

micromamba create -p FOLDER -c conda-forge --no-deps spacy-model-en_core_web_lg=3.8.0
pip install msgpack
python tools/build_vectors.py FOLDER

Run it after build_wordnet.py. A library word that has no vector is still offered, on its other evidence.
"""

import argparse
import re
from pathlib import Path

import msgpack
import numpy as np
from wordfreq import top_n_list

from wordlab.words.estimate.embedding import FORMAT, unit
from wordlab.words.estimate.wordnet import WordNet
from wordlab.words.lexicon import lexicon
from wordlab.words.library import library
from wordlab.words.wording import plain

TARGET = Path(__file__).parent.parent / "wordlab" / "words" / "data" / "estimate" / "vectors.npz"
COMMONEST = 40_000
SHARED_DIRECTIONS = 2  # the strongest directions tell how common a word is, not what it means
PIECES, CODES, SAMPLE, ROUNDS = 50, 256, 20_000, 8


def key_of(word: str) -> int:
    """spaCy's key for a word: MurmurHash64A with the seed 1."""
    data, mask, m = word.encode(), 2**64 - 1, 0xC6A4A7935BD1E995
    whole, key = len(data) // 8 * 8, 1 ^ (len(data) * m & mask)
    for start in range(0, whole, 8):
        k = int.from_bytes(data[start : start + 8], "little") * m & mask
        key = (key ^ ((k ^ k >> 47) * m & mask)) * m & mask
    if data[whole:]:
        key = (key ^ int.from_bytes(data[whole:], "little")) * m & mask
    key = (key ^ key >> 47) * m & mask
    return key ^ key >> 47


def wanted_words() -> set[str]:
    """The words of every possible answer, and those that a topic is likely to use."""
    net = WordNet()
    texts = [*net.spellings[: net.offered], *(a for entry in library() for a in (*entry.answers, *entry.rare))]
    answers = set(re.findall(r"\w+", " ".join(texts)))
    wordings = re.findall(r"\w+", " ".join(text for entry in library() for text in entry.wordings).lower())
    typed = {plain(w) for w in (*top_n_list("en", COMMONEST), *lexicon().known("adult"), *wordings) if w.isalpha()}
    singulars = {plain(word) for word in answers if word.islower()}
    return answers | singulars | {word if word in lexicon() else word.title() for word in typed}


def quantised(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Product quantisation: each piece of a vector becomes the number of its nearest k-means centre."""
    rng, codes, books = np.random.default_rng(1), [], []
    for piece in np.split(vectors, PIECES, axis=1):
        sample = piece[rng.choice(len(piece), SAMPLE, replace=False)]
        centres = sample[:CODES].copy()
        for _ in range(ROUNDS):
            owners = nearest(sample, centres)
            sums = np.column_stack([np.bincount(owners, column, CODES) for column in sample.T])
            centres = (sums / np.maximum(np.bincount(owners, minlength=CODES), 1)[:, None]).astype(np.float32)
        codes.append(nearest(piece, centres))
        books.append(centres)
    return np.array(codes, np.uint8).T, np.array(books, np.float16)


def nearest(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    return (points @ centres.T - (centres**2).sum(axis=1) / 2).argmax(axis=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = next(parser.parse_args().folder.rglob("key2row")).parent
    rows = msgpack.unpackb((folder / "key2row").read_bytes(), strict_map_key=False)
    # spaCy keeps a few words, such as "number", under keys of another kind, so their plurals stand in.
    found = {word: rows.get(key_of(word), rows.get(key_of(word + "s"))) for word in sorted(wanted_words())}
    words = [word for word, row in found.items() if row is not None]
    vectors = unit(np.load(folder / "vectors", mmap_mode="r")[[found[word] for word in words]])
    vectors -= vectors.mean(axis=0)
    shared = np.linalg.eigh(vectors.T @ vectors)[1][:, -SHARED_DIRECTIONS:]
    codes, books = quantised(unit(vectors - vectors @ shared @ shared.T))
    spellings = np.frombuffer("\n".join(words).encode(), np.uint8)
    np.savez_compressed(TARGET, format=FORMAT, spellings=spellings, codes=codes, books=books)
    print(f"{len(words):,} words, {TARGET.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
