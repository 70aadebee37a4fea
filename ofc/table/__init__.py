"""A running match: seats, turns and saving, here or over the network."""
