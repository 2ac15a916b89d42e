"""A design lab for word games."""
