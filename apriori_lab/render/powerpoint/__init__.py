"""Slides as a PowerPoint file of shapes, connectors, tables and text, which a lecturer can edit."""

from .package import powerpoint

__all__ = ["powerpoint"]
