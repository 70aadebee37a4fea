"""The history of matches and hands, and the statistics drawn from it."""
