"""One game in progress, its recording, its playback and its review. No Qt."""
