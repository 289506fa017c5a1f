"""Static analysis of commands, code, SQL, paths and URLs. Nothing is run or resolved."""
