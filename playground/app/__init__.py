"""What the app does, without widgets. Of Qt it uses only QtCore and the undo stack."""
