"""Token Playground: see how a language model reads and picks tokens."""
