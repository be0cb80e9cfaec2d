#!/bin/sh
# Adds the Orbweaver in this folder to the current user's applications, and makes it open .orb files.
# With --remove, takes it out again.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/orbweaver.desktop
type=$data/mime/packages/orbweaver.xml
mkdir -p "$data/applications" "$data/mime/packages"

if [ "${1:-}" = --remove ]; then
  rm -f "$entry" "$type"
  echo "Orbweaver is no longer among your applications."
else
  case $here in *[\"\`\$\\%]*)
    echo "A menu entry cannot name $here. Move the folder to a path without \" \` \$ \\ or %." >&2
    exit 2
  esac
  cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Orbweaver
Comment=Crawl the web and explore its link graph
Exec="$here/orbweaver" %f
Icon=$here/icon.svg
Categories=Science;
MimeType=application/x-orbweaver-crawl;
END
  cat >"$type" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orbweaver-crawl">
    <comment>Orbweaver crawl</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.orb"/>
  </mime-type>
</mime-info>
END
  if command -v xdg-mime >/dev/null; then xdg-mime default orbweaver.desktop application/x-orbweaver-crawl; fi
  echo "Orbweaver is among your applications, and opens .orb files."
fi
update-mime-database "$data/mime"
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
