"""What the routes of one worker share."""

from agentguard.server.gateway.approvals import Approvals
from agentguard.server.gateway.prefix_cache import PrefixCache
from agentguard.server.gateway.upstream import Upstream
from agentguard.server.middleware.metrics import Metrics
from agentguard.server.policy_reload import PolicySource
from agentguard.server.settings import Settings
from agentguard.server.state import open_store


class WorkerContext:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.upstream = Upstream(settings.upstream, settings) if settings.upstream else None
        self.store = open_store(settings.state, settings.state_seconds)
        self.policy = PolicySource(settings, self.store.files)
        webhook = settings.approval_webhook
        self.approvals = Approvals(webhook, settings, self.store) if webhook else None
        self.prefixes = PrefixCache()
        self.metrics = Metrics()

    async def close(self) -> None:
        if self.upstream:
            await self.upstream.close()
        await self.store.close()
