"""A scene as SVG and PNG."""
