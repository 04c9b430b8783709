"""The Lab, apart from its host: a page sends requests to a `Bench`, and shows the answers."""
