"""What the engines of all games of topics share: topics in groups, dealing them evenly, and cutting one."""
