"""The house-rules editor."""
