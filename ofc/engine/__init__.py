"""The rules and nothing else: no files, clock, threads or pygame."""
