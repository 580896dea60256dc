"""A student's own folder: starters, progress and hints."""
