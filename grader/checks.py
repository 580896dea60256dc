"""What a course's checks and judges may import."""

from grader.checking.cases import reject
from grader.checking.compare import like

__all__ = ["like", "reject"]
