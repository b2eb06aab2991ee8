"""Scenes: their list, their file, and presenting them."""
