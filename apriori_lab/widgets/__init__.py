"""Small ipywidgets applications."""
