import pytest


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("evalute", "Did you mean 'evaluate'?"),
        ("SERVE", "Did you mean 'serve'?"),
        ("server", "Did you mean 'serve'?"),
        ("trials rnu", "Did you mean 'run'?"),
        ("zzz", "Use one of: allow, canary, check"),
    ],
)
def test_a_mistyped_command_names_the_right_one(agentguard, typed, hint):
    result = agentguard(*typed.split())
    assert result.returncode == 2
    assert hint in result.stderr
