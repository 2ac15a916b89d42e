"""What players read, in their language. The translations themselves are in `core/locales`."""
