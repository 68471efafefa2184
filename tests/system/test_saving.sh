#!/usr/bin/env bash
# Saving a file: when it is interrupted, when it is forbidden, and the folders that it makes.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cat >interrupt.c <<'END'
#include <signal.h>
#include <stdlib.h>
int fsync(int descriptor) { return raise(atoi(getenv("SIGNAL"))); }
END
cc -shared -fPIC interrupt.c -o interrupt.so

import=(arbitro magic cards import examples/cards.json)
# The command after it gets the signal in the middle of its first write.
signalled() {
    exec env --default-signal SIGNAL="$(kill -l "$1")" LD_PRELOAD="$scratch/interrupt.so" "${@:2}"
}
# In the background, since a shell ends itself when its foreground command dies of Ctrl-C.
interrupted() {
    signalled "$@" <&0 &
    wait $! 2>/dev/null
}
drafts() { find . -name '*part' | sort; }

for signal in INT TERM HUP; do
    rm -rf data
    expect $((128 + $(kill -l $signal))) '' interrupted $signal "${import[@]}"
    expect 0 magic-cards.index ls -A data/arbitro
done

expect 137 '' interrupted KILL "${import[@]}"
expect 0 './data/arbitro/magic-cards.index.*.arbitro-part' drafts
touch data/arbitro/another.1.arbitro-part
expect 0 'Imported*' "${import[@]}"
expect 0 '' drafts

start_stopped() {
    signalled STOP "$@" </dev/null >/dev/null &
    writer=$!
    until [[ $(cut -d' ' -f3 "/proc/$writer/stat") == T ]]; do
        kill -0 $writer
        sleep 0.05
    done
}

# A writer that is still at work keeps its draft.
start_stopped "${import[@]}"
"${import[@]}" >/dev/null || true
kill -CONT $writer
wait $writer || fail "one write spoilt another"

# Two first games, begun before the data folder is there, get a file each.
rm -rf data
start_stopped arbitro briscola play --seed 1 --level easy
arbitro briscola play --seed 2 --level easy </dev/null >/dev/null || true
while kill -CONT $writer 2>/dev/null; do sleep 0.05; done
expect 0 2 bash -c 'cat data/arbitro/briscola/game-*.txt | grep -c "^seed"'

# In the user's own folders, only that file's drafts are Arbitro's to remove.
play=(arbitro briscola play --seed 1 --level easy games/mine.txt)
umask 022
expect 137 '*' interrupted KILL "${play[@]}" <<<1
others=(./games/{film.1,mine.txt.old,mine.txt,mine.txt2.1}.arbitro-part ./games/mine.txt.1.part)
touch "${others[@]}"
expect 0 '*' "${play[@]}" <<<1
expect 0 "$(printf '%s\n' "${others[@]}" | sort)" drafts
expect 0 755 stat -c %a games

mkdir home
at_home() { env -u XDG_DATA_HOME HOME="$scratch/home" "$@"; }
expect 0 '*' at_home arbitro briscola play --level easy <<<1
expect 0 '755 700 700 700 700' bash -c 'stat -c %a home{,/.local{,/share{,/arbitro{,/briscola}}}} | xargs'

# Permissions do not bind root until it gives up its right to override them.
bound=()
if ((EUID == 0)); then bound=(setpriv --bounding-set=-dac_override --inh-caps=-all); fi
remedy='set XDG_DATA_HOME to a folder that you can write in'
chmod 500 home/.local/share/arbitro
expect 1 "*cannot write there (Permission denied); $remedy" at_home "${bound[@]}" "${import[@]}"
chmod 700 home/.local/share/arbitro
rm -r home/.local
chmod 500 home
no_folder="cannot make the folder $scratch/home/.local (Permission denied); $remedy"
expect 1 "*$no_folder" at_home "${bound[@]}" "${import[@]}"
expect 1 "*$no_folder*" at_home "${bound[@]}" arbitro briscola play --level easy <<<1
