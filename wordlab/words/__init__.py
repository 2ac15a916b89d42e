"""Alphabets, lexicons, syllables and topic answers, with their data."""
