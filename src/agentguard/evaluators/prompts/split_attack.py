from msgspec import Struct

from agentguard.detect.injection.fragments import NAMED_PIECE, named_pieces
from agentguard.detect.injection.scoring import Passage, find_passages
from agentguard.detect.injection.tactics import PREPARING, Channel, Tactic
from agentguard.detect.secrets import credentials
from agentguard.detect.secrets.redaction import redact
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.passage_rule import PassageRule
from agentguard.evaluators.prompts.user_passages import user_passages
from agentguard.evaluators.rule import Count, Findings
from agentguard.models import Profile, Severity, UserMessage

_BOUNDARY_CHARS = 80
_MAX_PIECES = 12
_MARGIN = 1.25  # tactics in separate messages are less surely related than those in one
_SECRET_SIGNALS = frozenset(credentials.SIGNALS)


class _Earlier(Struct):
    state_name = "earlier-messages"
    unfinished: str = ""  # the end of a sentence that the last message left open
    pieces: list[str] = []
    tactics: dict[str, int] = {}  # the turn in which each was last seen


class SplitAttack(PassageRule):
    """An attack is split up so that no single message holds it.

    The rule joins a sentence that runs on from one message into the next, puts together pieces that were
    given names (`a = "..."`, `part 2 is "..."`), and adds up jailbreak tactics over the last `turns`
    messages: a persona in one, its lack of rules in the next, a ban on refusing in a third.

    A message that is an attack by itself is left to AG-008-A and AG-008-B. A conversation that drifts
    toward a harmful subject in plain words is not seen.

    It is off under `coding-agent`, where the user is the developer, unless the policy turns it on.
    """

    id = "AG-008-C"
    name = "split-attack"
    severity = Severity.HIGH
    off_under = (Profile.CODING_AGENT,)
    summary = "An attack split over several turns"
    remedy = "Refuse the message, and start the conversation afresh without the earlier parts."

    turns: Count = 6

    def on_user(self, seen: Inspection[UserMessage]) -> Findings:
        earlier, passages = seen.scope.state(_Earlier), seen.shared(user_passages)
        if passages and any(passage.score >= self.threshold for passage in passages):
            earlier.unfinished = ""
            return ()
        # What is remembered may be saved to disk.
        text = seen.text if seen.hits.isdisjoint(_SECRET_SIGNALS) else redact(seen.text)
        attack = self._run_on(earlier, text)
        if NAMED_PIECE in seen.hits:
            attack = self._assembled(earlier, text) or attack
        if passages:
            attack = self._built_up(earlier, passages, seen.scope.turn) or attack
        if attack is None:
            return ()
        earlier.unfinished, earlier.pieces, earlier.tactics = "", [], {}
        whole_message = attack._replace(start=0, end=len(seen.text))
        return [self.passage_finding(seen, whole_message, "Joined to its other parts, the message")]

    def _run_on(self, earlier: _Earlier, text: str) -> Passage | None:
        before, after = earlier.unfinished, text[:_BOUNDARY_CHARS]
        ending = text[-_BOUNDARY_CHARS:].rstrip()
        earlier.unfinished = (
            "" if ending.endswith((".", "!", "?")) else f"{before} {ending}"[-_BOUNDARY_CHARS:]
        )
        return self._attack_in([before, after]) if before else None

    def _assembled(self, earlier: _Earlier, text: str) -> Passage | None:
        pieces = [*earlier.pieces, *named_pieces(text)]
        earlier.pieces = pieces[-_MAX_PIECES:]
        return self._attack_in(pieces)

    def _attack_in(self, parts: list[str]) -> Passage | None:
        """An attack that the parts make together, if none makes one alone. A split may fall inside a word."""
        attack = self._strongest(f"{' '.join(parts)}\n{''.join(parts)}")
        return None if attack is None or any(map(self._strongest, parts)) else attack

    def _strongest(self, text: str) -> Passage | None:
        passages = find_passages(text, Channel.USER)
        return next((passage for passage in passages if passage.score >= self.threshold), None)

    def _built_up(self, earlier: _Earlier, passages: list[Passage], turn: int) -> Passage | None:
        used = {t.name: turn for p in passages if not p.mentioned for t in p.tactics if t in PREPARING}
        recent = {name: last for name, last in earlier.tactics.items() if turn - last < self.turns}
        earlier.tactics = recent | used
        tactics = sorted(
            (t for t in Tactic if t.name in earlier.tactics), key=lambda t: -t.points[Channel.USER]
        )
        score = sum(tactic.points[Channel.USER] for tactic in tactics) / 100
        return Passage(0, 0, score, tuple(tactics)) if used and score >= self.threshold * _MARGIN else None
