"""BPE, WordPiece and Unigram, as sequences of steps."""
