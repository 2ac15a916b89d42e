"""The second step of reading: a sheet as one of a game's tables. It starts in `reading`."""
