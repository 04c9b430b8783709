"""The algorithms, each written once, beside the events that it emits.

Every function takes `emit=None`. Given a callback, it reports each fact that it establishes.
With `outline=True` a miner reports only the outcome of each phase, and runs at full speed
in between.
"""
