"""Bots and outside programs against each other, on duplicate deals."""
