"""The Train workspace: where do the pieces come from?"""
