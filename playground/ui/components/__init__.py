"""Controls that know the app, and that several workspaces share."""
