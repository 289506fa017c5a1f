name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: make lint test test-slow

  coding-agents:
    runs-on: ubuntu-latest
    env:
      AGENTGUARD_CLIENTS: ${{ github.workspace }}/.peers/clients
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the sandbox, which Ubuntu forbids by default
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/install-clients "$AGENTGUARD_CLIENTS"
      - run: make .venv/.dev && .venv/bin/python -m pytest -q tests/integrations/hooks/clients

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: A clean trace passes
        uses: ./
        with:
          trace-file: examples/trace_valid.json
          schema-file: examples/tool_schemas.json
      - name: An unsafe trace fails
        id: unsafe
        continue-on-error: true
        uses: ./
        with:
          trace-file: examples/trace_vulnerable.json
          fail-on: HIGH
          format: sarif
          output-file: findings.sarif
      - env:
          EXIT_CODE: ${{ steps.unsafe.outputs.exit-code }}
        run: test "$EXIT_CODE" = 1 && test -s findings.sarif

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build -t agentguard .
      - run: docker run --rm --network none -v "$PWD:/workspace:ro" agentguard evaluate examples/trace_valid.json
