"""The editor of a sampler chain."""
