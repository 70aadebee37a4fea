"""Chinese Poker, open-face and closed."""
