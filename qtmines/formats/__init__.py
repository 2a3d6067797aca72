"""Board files, share codes and replay files. No Qt."""
