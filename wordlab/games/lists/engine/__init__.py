"""The rules, the players and the figures of One Letter. Nothing here draws."""
