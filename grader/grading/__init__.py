"""The one path from a submission to its report, alone or in batches."""
