"""A folder for each topic, with all that belongs to it. `registry.py` lists them."""
