"""Exits with 0 if every version in pins.txt has a wheel for this Python. Any Python must be able to read this file."""

import sys
import sysconfig

OLDEST, NEWEST = (3, 11), (3, 14)  # `run` and `run.cmd` name them too

if __name__ == "__main__":
    has_wheels = (
        OLDEST <= sys.version_info[:2] <= NEWEST
        and sys.implementation.name == "cpython"
        and sys.maxsize > 2**32
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
        and sysconfig.get_platform() != "win-arm64"
    )
    sys.exit(not has_wheels)
