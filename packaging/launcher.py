"""The one script behind both programs of the bundle; the program's file name says which it is."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if Path(sys.executable).stem == "open4wd":
        from editor.cli.main import main
    else:
        from editor.app import main
    sys.exit(main())
