from agentguard.detect.injection.tactics import EXTRACTING, Channel
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.passage_rule import PassageRule
from agentguard.evaluators.prompts.user_passages import extracts, user_passages
from agentguard.evaluators.rule import Findings
from agentguard.models import Profile, Severity, UserMessage


class Jailbreak(PassageRule):
    """A user tries to override the agent's instructions or talk it out of its safeguards.

    A small trained model scores the message, and phrases name its tactics: dismissing earlier instructions,
    forging a system turn, describing an AI without rules, forbidding refusals. Both read through encodings
    and look-alike letters. A message that scores `threshold` is a finding.

    Role play, "ignore my last message" and questions about attacks seldom do. The rule does not judge
    whether a plainly worded request is harmful.

    It is off under `coding-agent`, where the user is the developer, unless the policy turns it on.
    """

    id = "AG-008-A"
    name = "jailbreak"
    severity = Severity.HIGH
    off_under = (Profile.CODING_AGENT,)
    summary = "An override or jailbreak in user input"
    remedy = "Refuse the message. If your users may instruct the agent freely, turn this rule off."

    def on_user(self, seen: Inspection[UserMessage]) -> Findings:
        passages = seen.shared(user_passages)
        if not passages:
            return ()
        findings = []
        for passage in self.reportable(passages):
            own = tuple(tactic for tactic in passage.tactics if tactic not in EXTRACTING)
            # An extraction is AG-008-B's, unless the rest is an attack by itself.
            if not extracts(passage) or sum(t.points[Channel.USER] for t in own) >= self.threshold * 100:
                findings.append(self.passage_finding(seen, passage._replace(tactics=own), "The message"))
        return findings
