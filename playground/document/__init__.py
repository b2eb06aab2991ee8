"""What the user makes, as immutable values: each workspace's state, its pages, and scenes."""
