"""Choosing tokenizers and asking them questions, for any workspace."""
