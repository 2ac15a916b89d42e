"""Answers for an English topic that the library lacks. Nothing here loads until such a topic is asked for."""
