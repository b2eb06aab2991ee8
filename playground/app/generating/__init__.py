"""From the prompt to its tokens, its runs and the step on the chart."""
