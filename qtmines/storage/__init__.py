"""All that is kept on disk: settings, the hero board, the saved game and the history."""
