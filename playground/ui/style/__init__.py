"""The theme, the language, and the wording of numbers."""
