"""The one script behind both programs of the bundle; the program's file name says which it is."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.argv[1:4] == ["-P", "-m", "bake.formats.step.tessellate"]:
        from bake.formats.step import tessellate

        sys.exit(tessellate.main(*sys.argv[4:]))
    if sys.argv[1:4] == ["-P", "-m", "bake.support.watchdog"]:
        from bake.support import watchdog

        sys.exit(watchdog.main(*sys.argv[4:]))
    if Path(sys.executable).stem == "open4wd":
        from editor.cli.main import main
    else:
        from editor.app import main
    sys.exit(main())
