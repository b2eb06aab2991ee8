"""The Guess workspace: can the audience predict it?"""
