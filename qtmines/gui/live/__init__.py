"""What drives the main window: the live game, and one small part for each thing around it."""
