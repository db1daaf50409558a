"""`python -m bake.generators` rebuilds the builtins and their catalogue."""

import argparse
import sys

from bake.generators.builtins.build import rebuild
from bake.support.errors import FileError

if __name__ == "__main__":
    argparse.ArgumentParser("python -m bake.generators", description="Rebuild the builtins.").parse_args()
    try:
        print("\n".join(f"rebuilt {name}" for name in rebuild()) or "The builtins are up to date.")
    except FileError as error:
        sys.exit(str(error))
