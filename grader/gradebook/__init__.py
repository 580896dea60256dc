"""The SQLite record of submissions, runs, overrides and deadlines."""
