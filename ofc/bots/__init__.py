"""Computer players. Each sees only its `View`."""
