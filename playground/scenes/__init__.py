"""The document, its file and its data exports."""
