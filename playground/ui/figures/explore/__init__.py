"""The figures of Explore, and of what moves between two prompts."""
