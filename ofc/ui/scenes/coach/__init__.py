"""The coach in the window: assists at the table, review, puzzles and analysis."""
