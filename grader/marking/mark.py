"""What marking one typed answer gives."""

from dataclasses import dataclass
from fractions import Fraction

from grader.results import ZERO, Verdict


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    """Passed, wrong, invalid, needs_review or missing."""
    credit: Fraction = ZERO
    """The share of the points earned for sure, from 0 to 1."""
    message: str = ""
    """Why it can't be read, or feedback on this answer."""
    read_as: str = ""
    """How the answer was understood, to show back to the student."""
    advice: str = ""
    """The part of the message that doesn't give the answer away."""
