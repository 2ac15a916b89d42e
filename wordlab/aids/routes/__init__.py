"""Better tags and airports for Air Routes."""
