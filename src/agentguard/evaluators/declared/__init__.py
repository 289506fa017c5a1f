"""What the rules for declared keys share: the calls that went through, and the values that were given."""
