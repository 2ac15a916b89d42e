"""Cards and boards on paper and on screen."""
