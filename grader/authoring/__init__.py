"""What an author does with a course: scaffold it, prove it, hand it out."""
