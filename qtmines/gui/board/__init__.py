"""The board: one model, delegate and view, for play, replay and analysis alike."""
