"""Course specs, and loading them with file:line errors."""
