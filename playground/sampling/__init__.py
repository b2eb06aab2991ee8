"""The table of stages, the chain, and the trace of what each stage did."""
