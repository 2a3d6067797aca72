"""The board that every window shows, with its input and its explanations."""
