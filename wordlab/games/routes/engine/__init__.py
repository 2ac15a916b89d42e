"""Air Routes's tables, rules, play, bots, checks and fixes: no widgets, charts or paper."""
