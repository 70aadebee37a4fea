"""The few widgets. Each is a function that draws itself and registers its controls."""
