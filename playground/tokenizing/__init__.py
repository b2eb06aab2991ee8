"""One Tokenizer interface, an adapter for each kind, and how tokens are spelled out."""
