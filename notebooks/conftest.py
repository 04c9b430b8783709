"""nbval compares each output's text. The player's HTML is not kept in a committed notebook."""


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
