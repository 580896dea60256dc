"""One typed answer in, one mark out."""
