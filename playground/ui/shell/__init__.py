"""The window, its menus, its status bar and its dialogs."""
