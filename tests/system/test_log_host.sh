#!/usr/bin/env bash
# The tool finds Arena's log where Arena keeps it, and reads a large one in little memory.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

export HOME="$scratch/home [1]"
unset WINEPREFIX USERPROFILE
on_mac="$HOME/Library/Logs/Wizards Of The Coast/MTGA"
in_steam="$HOME/.local/share/Steam/steamapps/compatdata/2141910/pfx/drive_c/users/steamuser/AppData/LocalLow/Wizards Of The Coast/MTGA"
mkdir -p "$on_mac" "$in_steam"

cp "$project/examples/arena.log" "$on_mac/Player.log"
expect 0 '*Game 2*' "$build/arbitro" magic log

# Of two, the one that was written last.
echo 'DETAILED LOGS: DISABLED' >"$in_steam/Player.log"
touch -d tomorrow "$in_steam/Player.log"
expect 1 '*without detailed logging*' "$build/arbitro" magic log

# 500 MB, with a game in each 3 MB as in real logs, and lines past 1 MB.
{ cat "$project/examples/arena.log" && head -c 6000000 /dev/zero | tr '\0' x && echo; } >part
read_large() {
    for _ in {1..84}; do cat part; done | (ulimit -v 97000 && "$build/arbitro" magic log - --no-review)
}
expect 0 '*Game 168 *' read_large
