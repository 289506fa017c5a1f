"""Starts the `agentguard` command."""

import sys


def start() -> None:
    """A hook that may use the helper process goes there before anything else is imported."""
    if sys.argv[1:3] == ["hook", "--helper"] and sys.platform != "win32":
        from agentguard.integrations.hooks import helper_client

        helper_client.main(["-P", "-m", "agentguard", "hook", *sys.argv[3:]])
    from agentguard.cli import main

    main()


if __name__ == "__main__":
    start()
