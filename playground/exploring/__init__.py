"""Questions to a model about one step: whole answers, words left out, futures, differences."""
