"""Bots that fly as people do."""
