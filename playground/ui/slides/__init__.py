"""What slides are made of. Each workspace composes its own, in its slides.py."""
