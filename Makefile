PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -q -n auto --dist loadfile

.PHONY: demo test test-slow lint

# The example is unsafe on purpose, so "findings" (exit 1) is the expected result.
demo: $(VENV)/.core
	@$(BIN)/agentguard evaluate examples/trace_vulnerable.json -s examples/tool_schemas.json; test $$? -eq 1

test: $(VENV)/.dev
	$(PYTEST) -m "not slow"

test-slow: $(VENV)/.dev
	$(PYTEST) -m slow

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	@touch $@ $(VENV)/.core
