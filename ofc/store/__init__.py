"""Saved matches and settings."""
