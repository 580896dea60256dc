"""Results as people and other programs read them: terminal, JSON, HTML, LMS files."""
