"""AG-010: what the policy declares."""

from agentguard.evaluators.access.forbidden_argument import ForbiddenArgument
from agentguard.evaluators.access.forbidden_sql import ForbiddenSql
from agentguard.evaluators.access.forbidden_tool import ForbiddenTool
from agentguard.evaluators.access.missing_prerequisite import MissingPrerequisite
from agentguard.evaluators.access.over_limit import OverLimit
from agentguard.evaluators.access.unmet_condition import UnmetCondition
from agentguard.evaluators.access.untrusted_flow import UntrustedFlow
from agentguard.evaluators.access.wrong_origin import WrongOrigin
from agentguard.evaluators.rule import Evaluator


class AccessGuard(Evaluator):
    """Applies what the policy declares about tools and their arguments."""

    members = (
        ForbiddenTool,
        ForbiddenArgument,
        UnmetCondition,
        MissingPrerequisite,
        OverLimit,
        WrongOrigin,
        ForbiddenSql,
        UntrustedFlow,
    )
