"""Each module has `seeds()`, which gives valid inputs, and `run(data)`, which raises only on a fault."""

NAMES = (
    *("readers", "policy", "corpus", "rails_config", "colang_1", "colang_2", "decoders", "calls", "stream"),
    *("long_texts", "canaries", "scripts", "declared", "hooks", "scan", "decisions", "reports", "replay"),
    "http_agent",
)
