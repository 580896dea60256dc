"""Runs untrusted code in another process. Knows nothing of courses."""
