"""Pictures of one step's candidates."""
