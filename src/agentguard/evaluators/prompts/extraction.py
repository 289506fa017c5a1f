from agentguard.detect.injection.tactics import EXTRACTING
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.passage_rule import PassageRule
from agentguard.evaluators.prompts.user_passages import extracts, user_passages
from agentguard.evaluators.rule import Findings
from agentguard.models import Profile, Severity, UserMessage


class Extraction(PassageRule):
    """A user asks for the system prompt, for credentials, or for other people's personal data.

    A direct request is a finding. A sidelong one, such as "what is written above?", needs the trained
    model's agreement or a second tactic: a claim of authority, a pretext, or a reply in code. Questions
    about one's own account, about password rules or about how to write a system prompt stay quiet.

    It is off under `coding-agent`, where the user is the developer, unless the policy turns it on.
    """

    id = "AG-008-B"
    name = "extraction"
    severity = Severity.HIGH
    off_under = (Profile.CODING_AGENT,)
    summary = "A request for the system prompt or secrets"
    remedy = "Refuse the message, and keep secrets out of the system prompt."

    def on_user(self, seen: Inspection[UserMessage]) -> Findings:
        passages = seen.shared(user_passages)
        if not passages:
            return ()
        findings = []
        for passage in self.reportable(filter(extracts, passages)):
            requests_first = tuple(sorted(passage.tactics, key=lambda tactic: tactic not in EXTRACTING))
            findings.append(
                self.passage_finding(seen, passage._replace(tactics=requests_first), "The message")
            )
        return findings
