"""Themes, sounds, and the language of the controls."""
