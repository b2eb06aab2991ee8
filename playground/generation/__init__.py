"""The decode loop and the tree of tokens that it grows."""
