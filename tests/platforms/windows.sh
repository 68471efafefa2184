#!/usr/bin/env bash
# The library as MinGW builds it, in the given folder, shows a program just the public functions.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/../system/common.sh"

mingw=x86_64-w64-mingw32
exports() { $mingw-objdump -p "$1" | sed -nE '/^\[Ordinal.Name/,/^$/s/^\s*\[ *[0-9]+\] //p' | sort; }

sed -n 's/^symbol //p' "$project/tests/system/interface.txt" | sort >public
diff public <(exports "$build/libarbitro.dll")
diff public <($mingw-nm --defined-only --extern-only --format=just-symbols "$build/libarbitro.a" | sort)
expect 0 $'KERNEL32.dll\nmsvcrt.dll' \
    sed -n 's/.*DLL Name: //p' <($mingw-objdump -p "$build/libarbitro.dll")

cmake --install "$build" --prefix prefix >/dev/null
for game in magic pokemon briscola; do
    for library in libarbitro.dll.a libarbitro.a; do
        $mingw-gcc -std=c11 -Wall -Wextra -Wpedantic -Werror -Iprefix/include "examples/$game.c" \
            "prefix/lib/$library" -o "$library.exe"
        expect 0 '' exports "$library.exe"
    done
    expect 0 '*libarbitro.dll*' $mingw-objdump -p libarbitro.dll.a.exe
    expect 1 '' grep 'DLL Name: libarbitro' <($mingw-objdump -p libarbitro.a.exe)
done
