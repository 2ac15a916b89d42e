"""Work out beforehand the meaning of every word and topic that estimates use.

python tools/build_vectors.py             # adds those that are new, and drops those that have gone
python tools/build_vectors.py --afresh    # all of them, after build_encoder.py; then train again

Estimates are the same without it after the library changes, but each text that is missing slows the first one.
"""

import argparse

import numpy as np

from wordlab.words.estimate.encoder import encoder, unit
from wordlab.words.estimate.knowledge import texts_needed
from wordlab.words.estimate.stored import FOLDER, as_array
from wordlab.words.estimate.vectors import FORMAT, Store, in_8_bits

TARGET = FOLDER / "vectors.npz"
AXES = 224


def kept_vectors(texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """The stored axes, and these texts' codes. The store must have let go of its file before that is written."""
    store = Store()
    return store.axes, store.codes_of(texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--afresh", action="store_true")
    texts = texts_needed()
    if parser.parse_args().afresh:
        vectors = encoder()(texts)
        axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -AXES:]
        codes = in_8_bits(unit(vectors @ axes))
    else:
        axes, codes = kept_vectors(texts)
    np.savez(TARGET, format=FORMAT, texts=as_array(texts), axes=axes, codes=codes)
    print(f"{len(texts):,} texts, {TARGET.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
