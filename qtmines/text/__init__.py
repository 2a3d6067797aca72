"""Holds the words that both front ends show, in the player's language."""
