"""Capturing, showing, checking and saving scenes."""
