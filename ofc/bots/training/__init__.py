"""Making the weights in `ofc/bots/weights`: run `python -m ofc.bots.training --help`."""
