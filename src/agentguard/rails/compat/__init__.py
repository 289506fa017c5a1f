"""What code written for NeMo Guardrails expects to find."""
