# What the editor needs from a Linux system. `run` sources this file.

# Each shared library that Qt or OpenGL loads, with its Debian and Ubuntu package.
window_libraries=(
  libGL.so.1:libgl1 libEGL.so.1:libegl1 libOpenGL.so.0:libopengl0 libGLX_mesa.so.0:libglx-mesa0
  libglib-2.0.so.0:libglib2.0-0 libdbus-1.so.3:libdbus-1-3 libfontconfig.so.1:libfontconfig1
  libX11-xcb.so.1:libx11-xcb1 libxkbcommon-x11.so.0:libxkbcommon-x11-0 libxcb-cursor.so.0:libxcb-cursor0
  libxcb-icccm.so.4:libxcb-icccm4 libxcb-keysyms.so.1:libxcb-keysyms1 libxcb-randr.so.0:libxcb-randr0
  libxcb-shape.so.0:libxcb-shape0
)

missing_for_window() {
  local known entry
  known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null || true)
  for entry in "${window_libraries[@]}"; do
    [[ $known == *"${entry%:*} "* ]] || echo "${entry#*:}"
  done
  compgen -G '/usr/lib*/dri/*_dri.so' >/dev/null || compgen -G '/usr/lib/*/dri/*_dri.so' >/dev/null ||
    echo libgl1-mesa-dri
  command -v fc-list >/dev/null || echo fontconfig
  [[ -n $(fc-list :lang=zh-tw 2>/dev/null) ]] || echo fonts-noto-cjk
}

missing_for_xvfb() {
  command -v xvfb-run >/dev/null || echo xvfb
  command -v xauth >/dev/null || echo xauth
}

# The add-on's tests drive Blender's real window. Debian's Blender uses the system's Python, and leaves NumPy out.
missing_for_blender() {
  local program
  program=$(command -v blender) || echo blender
  [[ ${program:-/usr/bin/blender} != /usr/bin/blender ]] || /usr/bin/python3 -c 'import numpy' 2>/dev/null ||
    echo python3-numpy
}

# meshoptimizer is published as source only, and Debian splits venv and the headers off from Python.
missing_for_build() {
  command -v c++ >/dev/null || echo g++
  "$1" - <<'PYTHON'
import importlib.util, os, sys, sysconfig
name = "python%d.%d" % sys.version_info[:2]
if not importlib.util.find_spec("ensurepip"):
    print(name + "-venv")
if not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")):
    print(name + "-dev")
PYTHON
}

# need_system_packages GROUP[:ARGUMENT]...: installs what is missing with apt, or else names it and carries on.
need_system_packages() {
  [[ $(uname) == Linux ]] || return 0
  local group missing answer as_root=()
  mapfile -t missing < <(for group in "$@"; do "missing_for_${group%%:*}" "${group#*:}"; done)
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "run: install your system's equivalents of these Debian packages: ${missing[*]}" >&2
    return 0
  fi
  if ((EUID != 0)); then
    answer=n
    if [[ -t 0 ]] && command -v sudo >/dev/null; then
      read -r -p "run: missing packages: ${missing[*]}. Install them with sudo? [Y/n] " answer || answer=n
    fi
    if [[ $answer == [nN]* ]]; then
      echo "run: packages are missing. Install them with: sudo apt-get install ${missing[*]}" >&2
      return 0
    fi
    as_root=(sudo)
  fi
  echo "run: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq || true # one unreachable repository should not stop the rest
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}
