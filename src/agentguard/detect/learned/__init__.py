"""The small trained models and the token vectors that they share. docs/model-card.md describes them."""
