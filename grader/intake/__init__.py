"""Folders, archives, LMS downloads and notebooks, turned into submissions."""
