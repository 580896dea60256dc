"""Marks a short written answer against a rubric, and decides only when sure."""

from grader.marking.text.judge import mark_text, rubric_problems

__all__ = ["mark_text", "rubric_problems"]
