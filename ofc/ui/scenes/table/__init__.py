"""The table: it draws views and sends moves, and never knows where the deck is."""
