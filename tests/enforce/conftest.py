import pytest
from structlog.testing import capture_logs


@pytest.fixture(autouse=True)
def logs():
    """An error that the enforcer contains fails the test."""
    with capture_logs() as lines:
        yield lines
    assert [line for line in lines if line["event"] == "enforcement_error"] == []
