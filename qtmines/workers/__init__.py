"""Child processes, for work that would stall or crash the process that wants it."""
