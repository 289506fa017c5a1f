"""What an installed hook runs. Python compiles a script each time, so the client is a module beside it."""

import sys

if __name__ == "__main__":
    sys.path.append(__file__.rpartition("/")[0])
    __import__("helper_client").main(sys.argv[1:])
