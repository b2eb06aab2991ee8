"""A folder for each workspace. `build`, in its workspace.py, hands each view what it needs."""
