"""Starts the application, and says why if it cannot start."""
