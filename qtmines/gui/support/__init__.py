"""Widgets and helpers that several windows use. No dialog here runs a nested event loop."""
