"""The document on disk: scenes files, the autosave, and their earlier formats."""
