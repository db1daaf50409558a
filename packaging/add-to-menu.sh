#!/bin/sh
# Adds the unpacked bundle to this user's application menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/open4wd-editor.desktop
mkdir -p "$(dirname "$entry")"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/open4wd-editor.desktop"
  printf 'Exec="%s/open4wd-editor" %%f\nIcon=%s/open4wd-editor.png\n' "$here" "$here"
} >"$entry"
echo "Wrote $entry"
