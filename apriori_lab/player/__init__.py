"""The player in the browser: its data, its page and its ipywidget. Its code is in web/."""
