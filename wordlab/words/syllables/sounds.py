"""Syllables from spelling: which letters make one vowel sound, and which consonants can begin a syllable."""

import re
from itertools import pairwise


def cut(word: str, cuts: list[int]) -> list[str]:
    """The pieces of a word between these places."""
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


class Sounds:
    """Two regular expressions. `vowel` is a syllable's vowel sound, and `onset` the consonants that may lead it."""

    def __init__(self, vowel: str, onset: str) -> None:
        self._vowel = re.compile(vowel, re.VERBOSE)
        self._onset = re.compile(f"(?:{onset})?$", re.VERBOSE)

    def vowels(self, word: str) -> list[range]:
        """The places of each vowel sound's letters."""
        return [range(*vowel.span()) for vowel in self._vowel.finditer(word)]

    def cuts(self, word: str) -> list[int]:
        """Between two vowel sounds, the second takes the longest onset that it can."""
        gaps = pairwise(self._vowel.finditer(word))
        onsets = (self._onset.search(word, first.end(), second.start()) for first, second in gaps)
        return [onset.start() for onset in onsets if onset]

    def syllables(self, word: str) -> list[str]:
        return cut(word, self.cuts(word))


SOUNDS = {
    "es": Sounds(
        vowel=r"""
            [iuü]* [aeoáéó] (?: [iu](?![aeoáéó]) | y(?![aeiouáéíóú]) )?  # a strong vowel, with weak ones beside it
            | (?<=[qg])uí | üí | uí | iú                                 # quí-mi-ca, cuí-da-te
            | [uü]i | iu | uy(?![aeiouáéíóú])                            # two weak ones: rui-do, ciu-dad, muy
            | [iuíúü] | (?<![aeiou])y(?![aeiouáéíóú])                    # an accent parts i and u from others: pa-ís
        """,
        onset=r"ch | ll | rr | [bcfgkp][lr] | [dt]r | .",
    ),
    "it": Sounds(
        vowel=r"""
            (?: i | u | iu | ui )? [aeoàèéòó] (?: [iu](?![aeiouàèéòó]) )?  # a-iuo-la, pau-ra
            | i[uù] | u[iì] | [iuìù] | y(?![aeiou])
        """,
        onset=r"s? (?: [cg]hr? | g[nl] | [bcfp][lr] | [dgtv]r | [^s] ) | s",  # s joins what follows: pa-sta
    ),
    "pt": Sounds(
        vowel=r"""
            (?: (?<=[qg])[uü](?=[aeioáâãéêíóô]) )?         # the u of qu and gu is no syllable
            (?: ã[eio] | õe
              | (?: (?<=[áéíóúâêô].) | (?<=[áéíóúâêô]..) | (?<=[áéíóúâêô]...) ) [iu][aeo](?=s?$)  # his-tó-ria
              | [aeouáâéêóô]i (?! nh | [mnrzl](?![aeiouáâãéêíóôõú]) | u$ )  # lei-te, but ra-i-nha, ca-ir, sa-iu
              | [aeioáé]u (?! n[^aeiou] | [ml]$ )
              | [aeiouyáàâãéêíóôõúü] )
        """,
        onset=r"[cln]h | [bcfgkp][lr] | [dtv]r | .",
    ),
    "fr": Sounds(
        vowel=r"""
            (?<=[bcdfgptv][lr]) (?: i(?=[aoéèâ] | e[^s] ) | ou(?=[aéè] | e[^s]) | u(?=[aé] | e[^s]) )  # ou-bli-er
            | (?: (?<=[qg])u(?=[aeiouyàâéèêîô]) | (?<=g)e(?=[aoâô]) )?   # silent, after g and q
              (?: (?: ou | [iuï] | (?<=[^aeiou])y )(?=[aeoâéèêô] | (?<=u)[iî]) )?  # a glide: pied, oui, nuit
              (?: eau | œ[ui]? | oeu | a[iîu] | e[iîuû] | o[iîuùû] | [aeo]y(?![aeiouéèâ])
                | [aeiouàâæéèêëîïôùûü] | y(?![aeiouéèâ]) )
              (?: i(?=l) )?                                             # feuil-le, gre-nouil-le
              (?: e(?=s?$) | (?<=ai)e(?=nt$) | (?<=[iu])e(?=ment) )?    # mute: fée, joue, é-taient
        """,
        onset=r"[cpt]h[lr]? | gn | [bcfgkp][lr] | [dtv]r | .",
    ),
    "de": Sounds(
        vowel=r"""
            (?<=q)u (?: ie | e[i] | [aeioäö] )
            | (?: (?<=[aeiouäöü][^aeiou]) | (?<=[aeiouäöü][^aeiou]{2}) ) i(?=en$)  # Fe-ri-en
            | ou | ie(?! ll | nt(?:[^e]|$) ) | ei | ai | au | äu | eu(?!m$) | aa | ee | oo | [ae]y(?![aeiou])
            | [aeiouäöüé] | (?<![aeiou])y(?![aeiou]) | (?<=[^aeiou])y
        """,
        # One consonant moves on (Fens-ter), but for a few pairs that seldom meet across a stem's end (Ze-bra).
        onset=r"sch[rw]? | c[hk] | [pt]h | (?<=[aeiou])[bkpt]r | (?<=[^aeiou])[kpt]r | (?<=[mx])[kp]l | .",
    ),
    "nl": Sounds(
        vowel=r"""
            (?<=q)u[aeio]
            | (?: aai | ooi | oei | eeu | ieu | aa | ee | oo | uu | oe | eu(?!m$) | ie | ei | ij | ui | ou | au )
            | [aeiouáéèêëíïóöúü] (?: (?<=[ëï])e | (?<=ë)i )? | y(?![aeiou])
        """,
        onset=r"(?<=[^aeiou])str? | s?ch | [bcfgkp][lr] | [dtvw]r | tj | .",
    ),
    "sv": Sounds(
        vowel=r"(?<=[ts])io(?=n) | ^[ae]u | (?<=[pnl])[ae]u(?!m) | [aeiouyåäöéü]",  # sta-tion, pau-sa, mu-se-um
        # One consonant moves on (flic-ka, vack-ra), but x and ng never begin a syllable (väx-a, ing-en).
        onset=r"sch | s[kt]?j | ch | (?<!n)g | [^gx]",
    ),
    "pl": Sounds(
        vowel=r"i?[aąeęoóuy] (?: (?<=a)u(?![kc]) | (?<=^e)u )? | i",
        onset=r"[bcdfgkptw]rz? | [bcfgkp][lł] | ch | [crs]z | d[zżź] | .",
    ),
    "ru": Sounds(vowel="[аеёиоуыэюя]", onset="ст[рв]? | [бвгдкптфх]р | [бгкп]л | [^йьъ][ьъ]?"),
    "el": Sounds(
        vowel=r"[αεου][ιί] | [αεο][υύ] | [αεηιουωάέήίόύώϊϋΐΰ]",
        onset=r"""
            σ[βγθκμπτφχ]ρ? | [βγδθκπτφχ]ρ | [βγθκπφχ]λ | [γθκπχμ]ν | [κπφχ]τ | [φχ]θ | β[γδ]
            | μπ | ντ | γκ | τ[σζμ] | .
        """,
    ),
    "tr": Sounds(vowel="[aeıioöuüâîû]", onset="."),
}
# Each run of vowels makes a syllable, and takes the consonant or common cluster before it.
ANY_LANGUAGE = Sounds(
    vowel="[aeiouyà-æè-ïò-öø-ýÿāăąēĕėęěĩīĭįıōŏőœũūŭůűųŷơưǎǐǒǔəɛɔẠ-ỹаеёиоуыэюяієї]+",
    onset="sch | [cpst]h | [bcfgkp][lr] | [dt]r | .",
)
