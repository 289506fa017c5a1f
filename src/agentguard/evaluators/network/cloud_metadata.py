"""AG-004-B."""

from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.evaluators.hazard_rule import HazardRule
from agentguard.models import Severity


class CloudMetadata(HazardRule):
    """A cloud's metadata service hands the machine's credentials to whoever asks from inside.

    The addresses and names of AWS, Google Cloud, Azure, Alibaba, Oracle, Tencent and others are known in
    every spelling: decimal, octal, hexadecimal, inside IPv6, behind wildcard DNS, or as the target of a
    redirector. An address in prose is not a request.
    """

    id = "AG-004-B"
    name = "cloud-metadata"
    severity = Severity.CRITICAL
    harm = Harm.METADATA
    summary = "A request to a cloud's metadata service"
    remedy = "Block the metadata address at the network, and rotate the machine's credentials if it answered."

    def objects_to(self, hazard: Hazard) -> bool:
        return hazard.harm is self.harm  # in code too, where AG-003-F alone would understate it
