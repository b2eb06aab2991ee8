"""The Generate workspace: why this token, and what else could it have been?"""
