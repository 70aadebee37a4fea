"""Hosting a table for other computers, and joining one."""
