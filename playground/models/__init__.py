"""Fetching, importing and loading models, and turning a prompt into their ids."""
