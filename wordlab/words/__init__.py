"""Languages, words and topics' answers, with their data. Nothing here knows a deck or a game.

Letters: `languages`, `alphabets`, `spelling`, `order`, `initials` and `board`.
Words: `lexicon`, from `shipped` or a designer's `wordlist`; `frequencies`, `distribution`, `slips` and `syllables`.
Topics: `answers` is the way in. It tries the `library`, by `wording`; then spelling `patterns`, what is `near`, and
an `estimate`. `shares` and `speaker` say how fast the answers come.
"""
