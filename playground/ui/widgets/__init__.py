"""General controls, which know nothing of the app."""
