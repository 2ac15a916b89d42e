"""Air Routes's charts."""
