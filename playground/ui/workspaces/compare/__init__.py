"""The Compare workspace: what changes with another chain, seed or model?"""
