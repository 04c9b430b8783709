"""Recording a run, and telling each of its events: a sentence and a line of pseudocode."""
