"""The Explore workspace: what does the model believe at this step?"""
