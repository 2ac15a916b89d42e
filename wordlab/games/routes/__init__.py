"""Air Routes: turn route tiles to fly between airports, and make words from tags and codes."""
