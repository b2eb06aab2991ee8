"""The Tokenize workspace: how is this text cut, and what does it cost?"""
