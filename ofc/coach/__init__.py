"""Hints, reviews, puzzles and statistics."""
