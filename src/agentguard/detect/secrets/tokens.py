"""Keys and tokens that a provider's prefix gives away."""

from collections.abc import Iterator

from agentguard.detect.regex.ascii_pattern import AsciiPattern
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text.rewrite import LabelledSpan

JWT = "JSON Web Token"
GOOGLE_API_KEY = "Google API key"
AWS_ACCESS_KEY = "AWS access key"

# Kind, prefix, rest. The first that fits wins.
_FORMATS = (
    (AWS_ACCESS_KEY, "AKIA|ASIA", r"[0-9A-Z]{16}\b"),
    ("Amazon Bedrock API key", "ABSK", r"[A-Za-z0-9+/]{100,}=*"),
    ("Anthropic API key", "sk-ant-", r"[\w-]{20,}"),
    ("OpenRouter API key", "sk-or-v1-", r"[0-9a-f]{32,}"),
    ("Langfuse secret key", "sk-lf-", r"[0-9a-f-]{36}"),
    ("OpenAI API key", "sk-(?:proj|svcacct|admin|None)-", r"[\w-]{20,}"),
    ("OpenAI API key", "sk-", r"(?:[a-z]{2,8}-)?[A-Za-z0-9]{20}[\w-]*"),
    ("GitHub token", "gh[pousr]_", r"[A-Za-z0-9]{30,}"),
    ("GitHub token", "github_pat_", r"\w{36,}"),
    ("GitLab token", "gl(?:pat|rt|dt|ptt)-", r"[\w-]{20,}(?:\.\w{2}\.\w{9})?"),
    (GOOGLE_API_KEY, "AIza", r"[\w-]{30,}"),
    ("Google OAuth secret", r"GOCSPX-|ya29\.", r"(?:c\.)?[\w-]{24,}"),
    ("Slack token", "xox[abeoprs]-|xapp-", r"\d[A-Za-z0-9-]{9,}"),
    ("Slack webhook", r"hooks\.slack\.com/", r"(?:services|workflows|triggers)/T\w+/[\w/]{20,}"),
    ("Discord webhook", r"discord(?:app)?\.com/api/webhooks/", r"\d+/[\w-]{40,}"),
    ("Stripe key", "[sr]k_(?:live|test)_", r"[A-Za-z0-9]{16,}"),
    ("webhook signing secret", "whsec_", r"[A-Za-z0-9+/]{24,}=*"),
    ("Hugging Face token", "hf_", r"[A-Za-z0-9]{34,}"),
    ("Groq API key", "gsk_", r"[A-Za-z0-9]{40,}"),
    ("xAI API key", "xai-", r"[A-Za-z0-9]{60,}"),
    ("Perplexity API key", "pplx-", r"[A-Za-z0-9]{40,}"),
    ("Replicate token", "r8_", r"[A-Za-z0-9]{37,}"),
    ("NVIDIA API key", "nvapi-", r"[\w-]{50,}"),
    ("LangSmith API key", "lsv2_(?:pt|sk)_", r"\w{32,}"),
    ("Pinecone API key", "pcsk_", r"\w{50,}"),
    ("Tavily API key", "tvly-", r"(?:dev-|prod-)?[A-Za-z0-9]{32,}"),
    ("npm token", "npm_", r"[A-Za-z0-9]{36,}"),
    ("PyPI token", "pypi-AgE", r"[\w-]{50,}"),
    ("Docker Hub token", "dckr_(?:pat|oat)_", r"[\w-]{24,}"),
    ("SendGrid API key", r"SG\.", r"[\w-]{20,}\.[\w-]{40,}"),
    ("Shopify token", "shp(?:at|ca|pa|ss)_", r"[0-9a-fA-F]{32,}"),
    ("Square token", "sq0(?:atp|csp)-", r"[\w-]{22,}"),
    ("DigitalOcean token", "do[opr]_v1_", r"[0-9a-f]{64}"),
    ("Databricks token", "dapi", r"[0-9a-f]{32}(?:-\d)?\b"),
    ("Vault token", r"hv[sb]\.", r"[\w-]{24,}"),
    ("Atlassian token", "ATATT3", r"[\w=-]{50,}"),
    ("Linear API key", "lin_api_", r"[A-Za-z0-9]{40,}"),
    ("Notion token", "ntn_", r"[A-Za-z0-9]{40,}"),
    ("Postman API key", "PMAK-", r"[0-9a-f]{24}-[0-9a-f]{34}"),
    ("Grafana token", "glsa_|glc_", r"[\w+/]{32,}=*"),
    ("Sentry token", "sntry[su]_", r"[\w+/=]{40,}"),
    ("Supabase key", "sbp_|sb_secret_", r"[\w-]{30,}"),
    ("Tailscale key", "tskey-", r"[a-z]+-\w+-\w{20,}"),
    ("age secret key", "AGE-SECRET-KEY-1", r"[0-9A-Z]{58}"),
    (JWT, "eyJ", r"[\w-]{8,}\.ey[\w-]{8,}\.[\w-]{8,}"),
)
# A token also starts after an escape that ends in a letter or digit: \n, %20, \u003d, a terminal colour.
_START = r"(?:\b|_|\\[nrt]|%[0-9A-Fa-f]{2}|\\u00[0-9A-Fa-f]{2}|\[[0-9;]*m)"
_TOKEN = AsciiPattern(_START + "(?:" + "|".join(f"(?:{prefix}){rest}" for _, prefix, rest in _FORMATS) + ")")
# Groups slow RE2 down tenfold, so `re` tells the format once RE2 has found where a token starts.
_BY_FORMAT = f"(?a){_START}(?:" + "|".join(f"((?:{prefix}){rest})" for _, prefix, rest in _FORMATS) + ")"

# Bare prefixes compile quickest. Those that also end ordinary words (task-, pnpm_) need some context.
_COMMON = ("sk-", "hf_", "npm_", "r8_", "dapi", r"SG\.")
SIGNALS = (
    Pattern("|".join(prefix for _, prefix, _ in _FORMATS if prefix not in _COMMON)),
    Pattern(r"(?:sk-(?:[a-z]+-)?|hf_|npm_|r8_)[A-Za-z0-9]{16}|dapi[0-9a-f]{8}|SG\.[\w-]{16}"),
)


def find_tokens(text: str) -> Iterator[LabelledSpan]:
    """Everything shaped like a token, placeholders included."""
    for start, _ in _TOKEN.spans(text):
        if match := compiled(_BY_FORMAT).match(text, start):
            group = match.lastindex or 1
            yield LabelledSpan(_FORMATS[group - 1][0], *match.span(group))
