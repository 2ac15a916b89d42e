"""Teach the encoder's top layers to turn a topic towards its answers, from the library's lists.

pip install torch
python tools/train_aims.py

Then run train_estimate.py and calibrate_estimate.py. No human data is used, and new topics need no new training.
"""

import numpy as np
import torch
from torch.nn import functional

from wordlab.words.estimate.aims import FORMAT, SHARPNESS, log_odds
from wordlab.words.estimate.encoder import HEADS, TOP, WIDTH, encoder
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.stored import FOLDER, as_array, by_rows_in_8_bits
from wordlab.words.estimate.synonyms import same_topics
from wordlab.words.estimate.vectors import Store

TARGET = FOLDER / "aims.npz"
PARTS = 3
EPOCHS = 5
BATCH = 48
RATE = 6e-4
WARM_UP = 30  # steps
DROPOUT = 0.1
FEWEST_LISTS = 2  # an answer in fewer teaches little, and there are many of them

Weights = dict[str, torch.Tensor]


def parts_of_library() -> np.ndarray:
    """Each topic's part. Topics that are left out together share one."""
    entries = knowledge().entries
    groups = np.arange(len(entries))
    for index, entry in enumerate(entries):
        joined = np.isin(groups, groups[[index, *same_topics(entry.topic)]])
        groups[joined] = groups[joined].min()
    return groups % PARTS


def untrained() -> Weights:
    stored = encoder().weights
    prefixes = tuple(f"{layer}." for layer in TOP)
    arrays = {"axes": Store().axes}
    for name, array in stored.items():
        if name.startswith(prefixes) and not name.endswith(".scale"):
            arrays[name] = array * stored[f"{name}.scale"][:, None] if array.dtype == np.int8 else array
    return {name: torch.tensor(array, requires_grad=True) for name, array in arrays.items()}


def aims(states: torch.Tensor, weights: Weights) -> torch.Tensor:
    """The encoder's top layers again, in a form that PyTorch can differentiate."""

    def linear(given: torch.Tensor, name: str) -> torch.Tensor:
        return functional.linear(given, weights[name], weights[f"{name}.bias"])

    def normalised(given: torch.Tensor, name: str) -> torch.Tensor:
        return functional.layer_norm(given, (WIDTH,), weights[name], weights[f"{name}.bias"], 1e-12)

    for layer in TOP:
        projected = (linear(states, f"{layer}.{name}") for name in ("query", "key", "value"))
        by_head = (each.unflatten(2, (HEADS, -1)).transpose(1, 2) for each in projected)
        attention = functional.scaled_dot_product_attention(*by_head).transpose(1, 2).flatten(2)
        states = normalised(states + linear(attention, f"{layer}.attended"), f"{layer}.attended.norm")
        widened = functional.gelu(linear(states, f"{layer}.widened"))
        states = normalised(states + linear(widened, f"{layer}.narrowed"), f"{layer}.narrowed.norm")
    return functional.normalize(states.mean(dim=1) @ weights["axes"], dim=-1)


def batches_of(rows: np.ndarray, lengths: np.ndarray, rng: np.random.Generator) -> list[np.ndarray]:
    """One pass over these wordings, in batches of one length."""
    rows = rng.permutation(rows)
    alike = [rows[lengths[rows] == length] for length in np.unique(lengths[rows])]
    batches = [each[at : at + BATCH] for each in alike for at in range(0, len(each), BATCH)]
    return [batches[at] for at in rng.permutation(len(batches))]


def trained(seen: np.ndarray, states: list[torch.Tensor], rng: np.random.Generator) -> Weights:
    """Top layers under which each of the `seen` topics makes its own answers likeliest."""
    know = knowledge()
    listed = know.lists.targets_of(seen)
    words = np.flatnonzero(np.bincount(listed) >= FEWEST_LISTS)
    vectors = torch.tensor(know.word_vectors[words])
    usual_odds = torch.tensor(log_odds(np.zeros(len(words)), know.lists.send(seen)[words]), dtype=torch.float32)
    shares = torch.zeros(len(know.entries), len(words))
    for topic in seen:
        shares[topic] = torch.tensor(know.lists.send(np.array([topic]))[words])
    shares = functional.normalize(shares, p=1)

    rows = np.flatnonzero(np.isin(know.owners, seen))
    lengths = np.array([len(each) for each in states])
    batches = [batch for _ in range(EPOCHS) for batch in batches_of(rows, lengths, rng)]
    weights = untrained()
    optimiser = torch.optim.AdamW(weights.values(), RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(step / WARM_UP, 1 - step / len(batches)))
    for batch in batches:
        given = functional.dropout(torch.stack([states[row] for row in batch]), DROPOUT)
        odds = SHARPNESS * aims(given, weights) @ vectors.T + usual_odds
        loss = functional.cross_entropy(odds, shares[know.owners[batch]], reduction="sum") / BATCH
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return weights


def as_stored(weights: Weights) -> dict[str, np.ndarray]:
    arrays = {}
    for name, tensor in weights.items():
        array = tensor.detach().numpy()
        arrays |= by_rows_in_8_bits(name, array) if f"{name}.scale" in encoder().weights else {name: array}
    return arrays


def main() -> None:
    torch.manual_seed(1)
    rng = np.random.default_rng(1)
    know = knowledge()
    below = {row: its for batch, states in encoder().below_top(know.wordings) for row, its in zip(batch, states)}
    states = [torch.tensor(below[row]) for row in range(len(below))]
    parts = parts_of_library()
    arrays = {}
    for part in range(PARTS):
        seen = np.flatnonzero(parts != part)
        top = as_stored(trained(seen, states, rng)) | {"seen": as_array(know.entries[at].topic for at in seen)}
        arrays |= {f"{part}.{name}": array for name, array in top.items()}
    np.savez(TARGET, format=FORMAT, **arrays)
    print(f"Parts of {np.bincount(parts)} topics, {TARGET.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
