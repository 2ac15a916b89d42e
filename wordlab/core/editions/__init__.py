"""A deck of topics in several languages."""
