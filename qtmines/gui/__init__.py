"""The graphical front end: the game window, and every window that it opens."""
