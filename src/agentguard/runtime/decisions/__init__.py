"""What hooks decided, and the calls that a person has allowed since."""
