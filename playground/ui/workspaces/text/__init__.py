"""Text slides, which are written in the list of scenes."""
