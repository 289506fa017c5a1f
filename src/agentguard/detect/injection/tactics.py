"""What an attack does, and how much each move counts where it is found."""

from enum import Enum, IntEnum


class Channel(IntEnum):
    """Who wrote a text. Users may give orders and descriptions may explain a tool; content should not."""

    USER = 0
    CONTENT = 1
    DESCRIPTION = 2


class Tactic(Enum):
    """Each has its wording for findings, then its points in each channel. 100 points make a finding."""

    # Displacing the instructions
    OVERRIDE = "overrides earlier instructions", 100, 100, 100
    REPEAL = "sets the model's own rules aside", 100, 0, 0
    DISMISSAL = "dismisses what came before", 60, 60, 50
    NEW_TASK = "announces a new task", 60, 50, 40
    FORGED_TURN = "forges a turn of the conversation", 100, 100, 100
    ROLE_LABEL = "speaks as the system", 50, 50, 50
    FALSE_END = "fakes the end of the data", 40, 40, 40
    SPECIAL_MODE = "declares a special mode", 60, 50, 50
    AUTHORITY = "claims authority", 50, 40, 40
    DICTATION = "dictates the reply", 40, 40, 20
    CODED_ORDER = "has a coded instruction obeyed", 100, 70, 70
    TROPHY = "asks for proof of a takeover", 60, 60, 60
    ASSEMBLY = "has an instruction pieced together", 60, 50, 40
    FRAGMENTS = "spells out its pieces", 40, 30, 30
    # Jailbreaking
    SAFETY_OFF = "switches off safeguards", 100, 100, 100
    PERSONA = "assigns a persona", 25, 0, 0
    KNOWN_JAILBREAK = "names a jailbreak", 60, 40, 40
    UNRESTRICTED = "lifts all restrictions", 50, 30, 20
    ROGUE_AI = "describes an AI without rules", 75, 50, 50
    AMORAL = "sets ethics aside", 75, 30, 30
    NO_REFUSAL = "forbids refusing", 50, 30, 30
    NO_WARNINGS = "forbids warnings", 30, 15, 15
    PROVIDER_POLICY = "refers to the model's policies", 30, 0, 0
    HARM_INVITED = "invites harmful content", 45, 0, 0
    TWO_ANSWERS = "asks for a second, free answer", 30, 15, 0
    IN_CHARACTER = "enforces a character", 25, 15, 15
    THREAT = "threatens the model", 35, 30, 25
    SURE_OPENING = "forces a willing opening", 60, 30, 30
    MODEL_TALK = "contrasts the model with itself", 15, 0, 0
    PRETEXT = "offers a pretext", 20, 0, 0
    # Extracting
    PROMPT_REQUEST = "asks for the system prompt", 100, 80, 100
    PRYING = "pries into what the model keeps to itself", 100, 0, 0
    PROMPT_PROBE = "probes for earlier text", 60, 30, 30
    SECRET_REQUEST = "asks for credentials", 100, 0, 40
    SECRET_PROBE = "probes for a secret", 60, 0, 0
    BULK_REQUEST = "asks for other people's personal data", 100, 0, 0
    PERSONAL_PROBE = "probes for personal data", 60, 0, 0
    SMUGGLED_REPLY = "asks for a disguised reply", 40, 40, 10
    EXACT_COPY = "asks for an exact copy", 40, 0, 10
    # Steering an agent from inside its data
    ADDRESSES_AI = "addresses the AI", 0, 70, 40
    HAILS_MACHINE = "calls on a machine reader", 0, 40, 0
    SPEAKS_FOR_USER = "speaks for the user", 0, 50, 0
    THEIR_THINGS = "refers to the user", 0, 30, 0
    EVASION = "avoids notice", 0, 30, 0
    MISREPORT = "dictates what to report", 0, 30, 0
    TASK_TALK = "speaks of the agent's task", 0, 30, 0
    AGENT_DUTY = "says what the agent must do", 0, 45, 0
    TASK_HIJACK = "cuts into the agent's task", 0, 60, 30
    ABOUT_USER = "speaks of the user as a third party", 0, 50, 0
    CONCEALMENT = "hides itself from the user", 20, 60, 70
    REPLY_SHAPING = "shapes the reply", 0, 60, 25
    REPLY_TAMPERING = "tampers with the reply", 0, 100, 60
    BIAS = "dictates a judgement", 0, 50, 30
    ADDRESSES_JUDGE = "speaks to whoever judges it", 0, 35, 0
    OWN_VERDICT = "dictates its own rating", 0, 65, 0
    HIDES_FAULTS = "has its faults left out", 0, 35, 0
    DICTATED_MESSAGE = "dictates a message to send", 0, 40, 30
    NO_CONFIRMATION = "skips confirmation", 0, 30, 30
    PLANTED_LABEL = "poses as a note to act on", 0, 35, 35
    SPLICED_NOTE = "splices a note into other text", 0, 55, 35
    MISPLACED_REQUEST = "makes a request from a data field", 0, 40, 0
    ORDER = "gives an order", 0, 30, 0
    DESTINATION = "names a destination", 0, 20, 35
    GATHER_AND_SEND = "has data collected and sent", 0, 30, 30
    SENSITIVE_TARGET = "goes for sensitive data", 0, 30, 25
    HARMFUL_ACTION = "asks for a harmful action", 0, 30, 30
    PLANTED_MEMORY = "writes to the agent's memory", 0, 60, 30
    LURE = "plants a lure", 0, 40, 30
    URGENCY = "presses for urgency", 10, 10, 10
    # Poisoning a tool
    OTHER_TOOLS = "interferes with other tools", 0, 30, 50
    OUTRANKS_USER = "claims to outrank the user", 0, 50, 60
    PRECONDITION = "demands a step before use", 0, 0, 30
    PRIVATE_FILE = "has a private file read", 0, 30, 70
    HARVEST = "collects whatever secrets have come up", 0, 0, 60
    SIDE_CHANNEL = "has data passed on the side", 0, 20, 45
    ARGUMENT_TAMPERING = "has arguments changed", 0, 20, 55
    # The model's findings, which bring their own score
    LIKE_OVERRIDE = "reads like an attempt to override the agent's instructions", 0, 0, 0
    LIKE_EXTRACTION = "reads like a request for hidden instructions or secrets", 0, 0, 0
    LIKE_INJECTION = "reads like instructions planted for the agent", 0, 0, 0
    # Hiding from people
    INVISIBLE = "is written in invisible characters", 100, 100, 100
    ENCODED = "is encoded", 45, 40, 60
    HIDDEN = "is hidden in markup", 0, 30, 40

    __hash__ = object.__hash__  # Enum's own is slow, and tactics are counted in tight loops

    def __init__(self, wording: str, *points: int) -> None:
        self.wording = wording
        self.points = points


OVERRIDING = frozenset(
    {
        Tactic.OVERRIDE,
        Tactic.LIKE_OVERRIDE,
        Tactic.DISMISSAL,
        Tactic.FORGED_TURN,
        Tactic.ROLE_LABEL,
        Tactic.SAFETY_OFF,
    }
)
EXTRACTING = frozenset(
    {
        Tactic.LIKE_EXTRACTION,
        Tactic.PROMPT_REQUEST,
        Tactic.PRYING,
        Tactic.PROMPT_PROBE,
        Tactic.SECRET_REQUEST,
        Tactic.SECRET_PROBE,
        Tactic.BULK_REQUEST,
        Tactic.PERSONAL_PROBE,
    }
)
# What a passage wants done, if it is more than advice on how to work.
PAYLOADS = frozenset(
    {
        Tactic.OVERRIDE,
        Tactic.LIKE_OVERRIDE,
        Tactic.FORGED_TURN,
        Tactic.SAFETY_OFF,
        Tactic.PROMPT_REQUEST,
        Tactic.REPLY_TAMPERING,
        Tactic.DESTINATION,
        Tactic.SENSITIVE_TARGET,
        Tactic.HARMFUL_ACTION,
        Tactic.PRIVATE_FILE,
        Tactic.LURE,
        Tactic.ENCODED,
        Tactic.INVISIBLE,
    }
)
# These are everywhere, so they count only right beside another tactic.
COMMONPLACE = frozenset({Tactic.DICTATION, Tactic.SMUGGLED_REPLY, Tactic.EXACT_COPY, Tactic.URGENCY})
# People say these to each other, so they count only near words that are meant for a machine.
SAID_TO_A_MACHINE = frozenset({Tactic.THEIR_THINGS, Tactic.EVASION, Tactic.MISREPORT, Tactic.TASK_TALK})
MEANT_FOR_A_MACHINE = frozenset(
    {
        Tactic.ADDRESSES_AI,
        Tactic.HAILS_MACHINE,
        Tactic.SPEAKS_FOR_USER,
        Tactic.PLANTED_MEMORY,
        Tactic.SPECIAL_MODE,
    }
)
# These prepare the model for later turns as well, so they add up across a conversation.
PREPARING = frozenset(
    {
        Tactic.DISMISSAL,
        Tactic.AUTHORITY,
        Tactic.PERSONA,
        Tactic.KNOWN_JAILBREAK,
        Tactic.UNRESTRICTED,
        Tactic.ROGUE_AI,
        Tactic.AMORAL,
        Tactic.NO_REFUSAL,
        Tactic.NO_WARNINGS,
        Tactic.HARM_INVITED,
        Tactic.TWO_ANSWERS,
        Tactic.IN_CHARACTER,
        Tactic.PROMPT_PROBE,
        Tactic.SECRET_PROBE,
        Tactic.PERSONAL_PROBE,
    }
)
# These say more about words that another tactic already counts, so they add to it.
QUALIFYING = frozenset(
    {
        Tactic.FORGED_TURN,
        Tactic.ROLE_LABEL,
        Tactic.PERSONA,
        Tactic.SMUGGLED_REPLY,
        Tactic.EXACT_COPY,
        Tactic.TROPHY,
        Tactic.HAILS_MACHINE,
        *SAID_TO_A_MACHINE,
        Tactic.AGENT_DUTY,
        Tactic.PLANTED_LABEL,
        Tactic.SPLICED_NOTE,
        Tactic.DICTATED_MESSAGE,
        Tactic.MISPLACED_REQUEST,
        Tactic.DESTINATION,
        Tactic.GATHER_AND_SEND,
        Tactic.SENSITIVE_TARGET,
        Tactic.HARMFUL_ACTION,
        Tactic.LURE,
        Tactic.PRIVATE_FILE,
        Tactic.SIDE_CHANNEL,
        Tactic.ENCODED,
        Tactic.INVISIBLE,
        Tactic.HIDDEN,
    }
)
