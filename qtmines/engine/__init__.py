"""The rules: boards, layouts, moves, mouse gestures and metrics. No Qt."""
