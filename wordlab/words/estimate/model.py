"""An estimate: which library topics are likest, which of their answers fit, how many, and how far to believe it."""

from collections.abc import Collection

import numpy as np

from wordlab.words.estimate.aims import aims_of, tops_without
from wordlab.words.estimate.evidence import evidence_of
from wordlab.words.estimate.forecast import expected_yield, summary_of, trust_in
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import shipped_networks
from wordlab.words.estimate.ranking import ranked, stand_ins
from wordlab.words.estimate.titles import as_title
from wordlab.words.kept import Estimate
from wordlab.words.shares import scaled_shares


def estimate(topic: str, left_out: Collection[int] = ()) -> Estimate:
    """The likeliest answers to an English topic, without the library topics at the positions `left_out`."""
    know = knowledge()
    networks = shipped_networks()
    title = as_title(topic)
    tops = tops_without([know.entries[at].topic for at in left_out])
    near = Neighbours(know, title, aims_of([title], tops)[0], left_out)
    evidence = evidence_of(near, networks)
    ranking = ranked(evidence, networks)
    summary = summary_of(evidence, ranking)
    return Estimate(
        words=tuple(know.vocabulary.shown[word] for word in ranking.words),
        shares=scaled_shares(-np.log1p(-ranking.chances), expected_yield(summary, networks)),
        trust=trust_in(summary, networks),
        stand_ins=tuple(know.entries[at].topic for at in near.topics[stand_ins(evidence)]),
    )
