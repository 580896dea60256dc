"""Quiz variants, attempts and the review schedule."""
