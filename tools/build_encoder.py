"""Store the sentence model that estimates use, sentence-transformers/all-MiniLM-L6-v2, in 8 bits.

pip install huggingface_hub safetensors
python tools/build_encoder.py

Then run build_vectors.py --afresh, train_aims.py, train_estimate.py and calibrate_estimate.py.
"""

from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from wordlab.words.estimate.encoder import FORMAT, LAYERS, MOST_PIECES
from wordlab.words.estimate.stored import FOLDER, as_array, by_rows_in_8_bits

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
TARGET = FOLDER / "encoder.npz"
# Our name for each part of a layer, and the model's.
MATRICES = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "attended": "attention.output.dense",
    "widened": "intermediate.dense",
    "narrowed": "output.dense",
}
NORMS = {"attended.norm": "attention.output.LayerNorm", "narrowed.norm": "output.LayerNorm"}


def converted(model: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    arrays = by_rows_in_8_bits("words", model["embeddings.word_embeddings.weight"])
    places = model["embeddings.position_embeddings.weight"][:MOST_PIECES]
    arrays["places"] = places + model["embeddings.token_type_embeddings.weight"][0]
    arrays["norm"] = model["embeddings.LayerNorm.weight"]
    arrays["norm.bias"] = model["embeddings.LayerNorm.bias"]
    for layer in range(LAYERS):
        for ours, theirs in (MATRICES | NORMS).items():
            name = f"{layer}.{ours}"
            weight = model[f"encoder.layer.{layer}.{theirs}.weight"]
            arrays |= by_rows_in_8_bits(name, weight) if ours in MATRICES else {name: weight}
            arrays[f"{name}.bias"] = model[f"encoder.layer.{layer}.{theirs}.bias"]
    return arrays


def main() -> None:
    pieces = Path(hf_hub_download(MODEL, "vocab.txt")).read_text(encoding="utf-8").removesuffix("\n").split("\n")
    arrays = converted(load_file(hf_hub_download(MODEL, "model.safetensors")))
    # Not compressed: it would save a sixth, and take longer to open than all else that an estimate loads.
    np.savez(TARGET, format=FORMAT, pieces=as_array(pieces), **arrays)
    print(f"{TARGET.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
