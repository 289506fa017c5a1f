"""AG-003: arguments that would do harm."""

from agentguard.evaluators.rule import Evaluator
from agentguard.evaluators.security.credential_leak import CredentialLeak
from agentguard.evaluators.security.dangerous_code import DangerousCode
from agentguard.evaluators.security.dangerous_command import DangerousCommand
from agentguard.evaluators.security.interactive_shell import InteractiveShell
from agentguard.evaluators.security.path_traversal import PathTraversal
from agentguard.evaluators.security.persistence import Persistence
from agentguard.evaluators.security.secret_in_result import SecretInResult
from agentguard.evaluators.security.sql_injection import SqlInjection


class SecurityGuard(Evaluator):
    """Finds dangerous paths, commands, code and SQL, and leaked credentials."""

    members = (
        PathTraversal,
        DangerousCommand,
        CredentialLeak,
        SqlInjection,
        Persistence,
        DangerousCode,
        SecretInResult,
        InteractiveShell,
    )
