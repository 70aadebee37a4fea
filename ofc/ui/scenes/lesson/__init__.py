"""The first-time lesson."""
