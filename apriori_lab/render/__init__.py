"""A moment of a run as a drawing, and a drawing as SVG, PNG, PDF, TikZ, DOT or a slide."""
