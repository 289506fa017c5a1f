# The AgentGuard policy. The same file audits traces and guards the live agent.
# `agentguard rules` lists the rules, and `agentguard rules ID` shows one rule's settings.
version: 1

# default, strict (adds low-confidence findings) or coding-agent (hours of work, loopback, local deletes).
# Without it, coding agents' transcripts and hooks get coding-agent, and everything else gets default.
# profile: default

# The folder that the agent works in. Without it, the trace's working folder.
# workspace: /srv/app

# Swap personal data for placeholders before the model sees it, and back in its calls and replies.
# mask: [EMAIL_ADDRESS, PHONE_NUMBER, CREDIT_CARD]

# A live check that cannot finish blocks. `allow` lets the call through, and still reports it.
# on_error: block

rules:
  # AG-002-A: {max_steps: 60}
  # AG-006-C: off
  # AG-007-A: {action: redact}  # live, cut injected text out and let the agent carry on

tools:
  # read_wiki: {trust: trusted}  # no outsider can write its results
  # refund: {action: ask}
  # drop_database: {action: block}
  # send_email: {arguments: {to: {allow: ["*@example.com"]}}}
  # bash: {arguments: {command: {deny: [git push]}}}

ignore:
  # - {rule: AG-004-C, tool: healthcheck, reason: probes our own sidecar}
  # - {rule: AG-003, command: terraform destroy, expires: "2030-01-31", reason: a scratch stack}
