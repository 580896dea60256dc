"""Runs an exercise's pytest checks against student code and explains what failed."""
