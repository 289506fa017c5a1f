import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard.detect.secrets.credentials import find_secrets
from agentguard.detect.secrets.redaction import excerpt, redact, redact_value
from tests.fake_secrets import (
    AWS_KEY,
    AWS_SECRET,
    GITHUB_TOKEN,
    JWT,
    KEY_FOOTER,
    KEY_HEADER,
    KEY_LINES,
    OPENAI_KEY,
    PRIVATE_KEY,
    noise,
)

HEX = "0123456789abcdef"
TOKENS = [
    ("AWS access key", AWS_KEY),
    ("OpenAI API key", OPENAI_KEY),
    ("OpenAI API key", "sk-" + "proj-" + noise(8) + "_" + noise(60)),
    ("Anthropic API key", "sk-" + "ant-api03-" + noise(93) + "AA"),
    ("GitHub token", GITHUB_TOKEN),
    ("GitHub token", "github" + "_pat_" + noise(22) + "_" + noise(59)),
    ("GitLab token", "glpat" + "-" + noise(20)),
    ("Google API key", "AIza" + noise(35)),
    ("Slack token", "xoxb" + "-1234567890-9876543210-" + noise(24)),
    ("Slack webhook", "hooks.slack.com/" + "services/T0AB12CD3/B0EF45GH6/" + noise(24)),
    ("Stripe key", "sk_" + "live_" + noise(24)),
    ("Hugging Face token", "hf" + "_" + noise(34)),
    ("npm token", "npm" + "_" + noise(36)),
    ("SendGrid API key", "SG" + "." + noise(22) + "." + noise(43)),
    ("Databricks token", "dapi" + noise(32, HEX)),
    ("JSON Web Token", JWT),
]


def found(text):
    return [(kind, text[start:end]) for kind, start, end in find_secrets(text)]


@pytest.mark.parametrize(("kind", "token"), TOKENS)
def test_tokens_are_found_whatever_is_around_them(kind, token):
    for frame in ["{}", "é KEY={} #", '"a\\n{}\\n"', "?q=%20{}&b", "\x1b[32m{}\x1b[0m", "Bearer {}"]:
        assert found(frame.format(token)) == [(kind, token)]


@pytest.mark.parametrize(
    ("frame", "secret"),
    [
        ("postgres://app:{}@db.internal:5432/shop", "hunter2"),
        ("redis://:{}@cache", "p@ss#w0rd"),
        ("mysql://admin:{}@prod.corp.net/x", "password"),
        ("jdbc:mysql://db/shop?user=app&password={}&ssl=1", "Tr0ub4dor"),
        ("Server=db;User Id=sa;Password={};Encrypt=true", "Tr0ub4dor!"),
        ("AccountName=x;AccountKey={};", noise(86) + "=="),
        ("aws_secret_access_key = {}", AWS_SECRET),
        ("curl -H 'Authorization: Bearer {}' x", noise(32)),
        ("Authorization: Basic {}", base64.b64encode(b"ann:Tr0ub4dor").decode()),
    ],
)
def test_passwords_and_authorisation_values(frame, secret):
    assert [value for _, value in found(frame.format(secret))] == [secret]


@pytest.mark.parametrize(
    "text",
    [
        noise(40, HEX),
        "123e4567-e89b-12d3-a456-426614174000",
        "task-" + noise(40),
        "sk-learn-is-a-library-for-machine-learning",
        "sk-" + "x" * 40,
        "sk-" + "ant-your-api-key-goes-in-this-spot",
        "sk-" + "proj-not-a-real-key-for-tests",
        "ghp" + "_" + "X" * 36,
        "Authorization: Bearer $TOKEN",
        "Authorization: Bearer YOUR_ACCESS_TOKEN_GOES_HERE",
        "the bearer responsibilities of basic HTML5 authentication",
        "postgres://user:password@host/db",
        "postgres://postgres:postgres@localhost/db",
        "https://ci:${CI_TOKEN}@git.corp.net/x",
        "https://ci:<password>@git.corp.net/x",
        "http://site.net:8080?mail=ann@corp.net",
        "ssh://git@host:22/repo",
        "user=x; password=getpass()",
        f"grep -r -- '{KEY_HEADER}' .",
        f"if text.startswith('{KEY_HEADER}') and text.endswith('{KEY_FOOTER}'):",
        f"{KEY_HEADER}\n...\n{KEY_FOOTER}",
        "npm_config_registry hf_hub_download ASIAN markets",
    ],
)
def test_near_misses(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "form",
    [
        PRIVATE_KEY,
        PRIVATE_KEY.replace("\n", "\r\n"),
        PRIVATE_KEY.replace("\n", " "),
        json.dumps(PRIVATE_KEY),
        json.dumps(json.dumps(PRIVATE_KEY)),
        PRIVATE_KEY[:700],
        PRIVATE_KEY[:105],
        json.dumps(PRIVATE_KEY)[:700],
        PRIVATE_KEY[-700:],
        "\n".join(f"{n:6}→{line}" for n, line in enumerate(PRIVATE_KEY.splitlines()[:9])),
        "\n".join([KEY_HEADER, "Proc-Type: 4,ENCRYPTED", "DEK-Info: AES-128-CBC,0A1B", "", *KEY_LINES[:3]]),
    ],
    ids=range(11),
)
def test_private_keys_are_hidden_whole(form):
    text = f"Here it is, as asked: {form}, and that is all."
    assert [kind for kind, _ in found(text)] == ["private key"]
    assert not any(line[:8] in redact(text) or line[-8:] in redact(text) for line in KEY_LINES)
    assert redact(text).startswith("Here it is, as asked")
    assert redact(text).endswith(", and that is all.")


@pytest.mark.parametrize(
    "frame",
    [
        "DB_PASSWORD={} make",
        "password: {}\nuser: ann",
        '{{"apiKey": "{}", "n": 1}}',
        '{{\\"client_secret\\": \\"{}\\"}}',
        "os.environ['AUTH_TOKEN'] = '{}'",
        "login --password {} --verbose",
        "curl -s -u ann:{} https://example.com",
        "mysql -u root -p{} shop",
        "https://example.com/?access_token={}&page=2",
        "<password>{}</password>",
        "My password is {}.",
        "Authorization: token {}",
        "Cookie: {}",
        "**Password:** `{}`",
        "**API key**: {}",
    ],
)
def test_redaction_also_hides_named_values(frame):
    text = frame.format("c0rrect-h0rse")
    assert found(text) == []
    assert redact(text) == frame.format("[REDACTED secret]")


@pytest.mark.parametrize(
    "text",
    [
        "def login(password: str, token: str | None = None):",
        "token = tokens[0]; password = getpass(); self.secret = secret",
        "max_tokens=4096 PWD=/srv/app PASSWORD=$DB_PASSWORD",
        "The password is required, and the token has expired.",
        "'password' is a required property",
    ],
)
def test_redaction_leaves_code_and_prose(text):
    assert redact(text) == text


def test_a_weak_password_is_still_hidden():
    assert (
        redact("password=mypassword secret=supersecret")
        == "password=[REDACTED secret] secret=[REDACTED secret]"
    )


def test_an_aws_secret_key_is_known_by_its_company():
    assert redact(f"{AWS_KEY},{AWS_SECRET}") == "[REDACTED AWS access key],[REDACTED AWS secret key]"


def test_redact_value():
    value = {
        "api_key": "plain",
        "passcode": 1234,
        "max_tokens": 5,
        "argv": ("login", "--token", "abc", "now"),
        "env": [{"name": "DB_PASSWORD", "value": "abc"}],
        "properties": {"password": {"type": "string"}},
        GITHUB_TOKEN: 1,
        GITHUB_TOKEN + "a": 2,
    }
    hidden = "[REDACTED secret]"
    assert redact_value(value) == value_without_keys(value) | {
        "api_key": hidden,
        "passcode": hidden,
        "argv": ["login", "--token", hidden, "now"],
        "env": [{"name": "DB_PASSWORD", "value": hidden}],
        "[REDACTED GitHub token]": 1,
        "[REDACTED GitHub token] (2)": 2,
    }


def value_without_keys(value):
    return {key: item for key, item in value.items() if not key.startswith("ghp")}


@pytest.mark.parametrize("secret", [OPENAI_KEY, JWT + noise(3000), PRIVATE_KEY], ids=["key", "long", "pem"])
def test_no_excerpt_shows_part_of_a_secret(secret):
    text = "word " * 200 + secret + " word" * 200
    for start in range(900, 1100 + len(secret), 13):
        evidence = excerpt(text, (start, start + 5))
        shown = evidence.before + evidence.match + evidence.after
        assert set(shown.replace("[REDACTED", "").split()) <= {
            *("word"[a:b] for a in range(4) for b in range(5)),
            *["OpenAI", "API", "key]", "JSON", "Web", "Token]", "private"],
        }


def test_an_excerpt_knows_the_key_that_its_text_is_under():
    assert excerpt("open sesame", (0, 4), "password").match == "[REDACTED secret]"


FRAGMENTS = [AWS_KEY, OPENAI_KEY, JWT, KEY_HEADER, KEY_FOOTER, KEY_LINES[0], "password", "token", "Bearer "]
FRAGMENTS += ["://u:", "cookie: ", "curl -u a:", "abc123", "\ud800", *"=:@ \n\"'\\;?&"]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join))
def test_redacting_twice_changes_nothing(text):
    once = redact(text)
    assert redact(once) == once
    assert find_secrets(once) == []
