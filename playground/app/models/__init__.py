"""The models that are loaded, and the engines that answer for the work in view."""
