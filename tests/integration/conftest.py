from contextlib import AsyncExitStack

import pytest
from structlog.testing import capture_logs

from tests.support.enforcement import Warden, tapped_api


@pytest.fixture
async def warden(cluster, tmp_path):
    """Makes a `Warden` for some operators. An error that the enforcer contains fails the test."""
    async with AsyncExitStack() as stack:

        async def make(*operators, kubeconfig=None, **options):
            api = await stack.enter_async_context(await tapped_api(kubeconfig or cluster.kubeconfig))
            return Warden(cluster, *operators, api=api, **{"state_dir": tmp_path / "state"} | options)

        with capture_logs() as logs:
            yield make
    assert [line for line in logs if line["event"] == "enforcement_error"] == []
