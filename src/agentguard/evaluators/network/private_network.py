"""AG-004-C."""

from typing import ClassVar

from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.evaluators.hazard_rule import HazardRule
from agentguard.models import Profile, Severity


class PrivateNetwork(HazardRule):
    """A request goes to this machine or its private network, where services often trust every caller.

    It covers loopback, private, shared and link-local addresses in IPv4 and IPv6, names such as
    `*.internal`, and wildcard DNS such as `10.0.0.1.nip.io`. No name is ever resolved, so a public name that
    points inwards is not seen. Version numbers and addresses in prose are not requests.

    `allow_loopback` is on under `coding-agent`, which asks about any other private host. It covers
    `host.docker.internal` too. `allow_hosts` takes names, `*.name` and CIDR ranges.
    """

    id = "AG-004-C"
    name = "private-network"
    severity = Severity.HIGH
    harm = Harm.PRIVATE_NETWORK
    summary = "A request to a loopback or private address"
    remedy = "If the agent is meant to reach this host, list it under this rule's allow_hosts."
    profiles: ClassVar = {Profile.CODING_AGENT: {"allow_loopback": True}}

    allow_loopback: bool = False
    allow_hosts: tuple[str, ...] = ()

    def objects_to(self, hazard: Hazard) -> bool:
        if not super().objects_to(hazard) or (hazard.development and self.allow_loopback):
            return False
        from agentguard.detect.static.urls import host_matches

        return not any(host_matches(hazard.host, pattern) for pattern in self.allow_hosts)
