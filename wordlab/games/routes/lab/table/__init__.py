"""Air Routes at the table, and on the projector."""
