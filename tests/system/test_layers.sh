#!/usr/bin/env bash
# The arrows point one way, and the library keeps no state and reaches nothing outside itself.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

# may_include FOLDER PATTERN   prints the folder's includes that begin with anything else.
may_include() {
    grep -rnE '^#include "' "$project/$1" | grep -vE "#include \"($2)" || true
}

expect 0 '' may_include src/core 'core/|arbitro/core.h'
for game in magic pokemon briscola; do
    own="core/|$game/|arbitro/(core|classic|$game)"
    expect 0 '' may_include src/$game "$own"
    expect 0 '' may_include data/$game "$own"
    expect 0 '' may_include src/commands/$game "$own|commands/($game/|[a-z_]+\.h)|arbitro/run.h"
done
expect 0 '' may_include src 'core/|magic/|pokemon/|briscola/|commands/|arbitro/'

writable=$(objdump --syms "$build/libarbitro.a" | grep -E ' O (\.bss|\.data|\*COM\*)' |
    grep -v '\.data\.rel\.ro' || true)
[[ -z $writable ]] || fail $'the library has mutable globals:\n'"$writable"

outside=$(nm --undefined-only --format=just-symbols "$build/libarbitro.a" |
    grep -E '^_*(v?f?printf|f?puts|putchar|fopen|fwrite|open|write|exit|abort|getenv|pthread_.*)(_chk)?$' || true)
[[ -z $outside ]] || fail $'the library calls:\n'"$outside"
