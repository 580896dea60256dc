"""The HTTP submission service and its client."""
