"""Topic Race's charts."""
