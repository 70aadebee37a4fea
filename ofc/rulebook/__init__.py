"""Where rules come from: the presets, and the TOML files that players write."""
