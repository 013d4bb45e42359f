#!/bin/sh
# Put the bundle in this user's menu, and open saves with it. `--remove` undoes that.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/cvgame.desktop
kind=$share/mime/packages/cvgame.xml
icon=$share/icons/hicolor/scalable/apps/cvgame.svg

case "$*" in
"")
    case $here in *%*)
        echo "Desktops cannot start a program whose path holds a %: move $here" >&2
        exit 2
    esac
    mkdir -p "${entry%/*}" "${kind%/*}" "${icon%/*}"
    # Escaped once as a quoted argument, and again as a desktop entry's value.
    program=$(printf '%s' "$here/cvgame" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g')
    {
        grep -v '^Exec=' "$here/desktop/cvgame.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$entry"
    cp "$here/desktop/cvgame.xml" "$kind"
    cp "$here/desktop/cvgame.svg" "$icon"
    done="cvgame is in your menu. Run this again if you move its folder."
    ;;
--remove)
    rm -f "$entry" "$kind" "$icon"
    done="cvgame has left your menu. Your games and settings are untouched."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

refresh() {
    if ! command -v "$1" >/dev/null; then
        echo "$1 is missing, so a double click on a save may not find cvgame." >&2
    elif [ -d "$2" ]; then
        "$1" "$2"
    fi
}
refresh update-mime-database "$share/mime"
refresh update-desktop-database "$share/applications"
touch -c "$share/icons/hicolor"
echo "$done"
