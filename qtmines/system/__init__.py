"""What a process needs from the system: its own files, its streams, and a quick start."""
