#!/usr/bin/env bash
# The installed tool and libraries work outside the checkout, and so does the Debian package.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

prefix=$scratch/prefix
cmake --install "$build" --prefix "$prefix" >/dev/null
expect 0 '6 Charizard' "$prefix/bin/arbitro" pokemon duel 3 6
for file in man/man1/arbitro.1 bash-completion/completions/arbitro zsh/site-functions/_arbitro; do
    [[ -s $prefix/share/$file ]] || fail "$file is not installed"
done

run_examples() {
    expect 0 '*1st Dies*' "$1/magic"
    expect 0 '*Charizard*' "$1/pokemon"
    expect 0 '*You Win!*' "$1/briscola"
}

PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name arbitro.pc)")
export PKG_CONFIG_PATH
read -ra cflags < <(pkg-config --cflags arbitro)
read -ra libs < <(pkg-config --libs arbitro)
libdir=$(pkg-config --variable=libdir arbitro)
strict=(-Wall -Wextra -Wpedantic -Werror "${cflags[@]}")
mkdir shared static
for game in magic pokemon briscola; do
    cc -std=c11 "${strict[@]}" "examples/$game.c" "${libs[@]}" -Wl,-rpath,"$libdir" -o shared/$game
    cc -std=c11 "${strict[@]}" "examples/$game.c" "$libdir/libarbitro.a" -o static/$game
done
run_examples shared
run_examples static

# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```c$/,/^```$/{/^```/!p}' "$project/docs/library.md" >words.c
cc -std=c11 "${strict[@]}" words.c "$libdir/libarbitro.a" -o words
expect 0 '{"winner":6,*' ./words

cmake -S examples -B found -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build found >/dev/null
run_examples found

# Each header stands alone, in C and in C++.
for header in "$prefix"/include/arbitro/*.h; do
    echo "#include <arbitro/${header##*/}>" >alone.c
    cc -std=c11 "${strict[@]}" -fsyntax-only alone.c
    c++ -x c++ "${strict[@]}" -fsyntax-only alone.c
done

exported() { nm --defined-only --extern-only --format=just-symbols "$@" | grep -v -e : -e '^$' | sort; }
diff <(exported "$libdir/libarbitro.a") <(exported --dynamic "$libdir/libarbitro.so")
expect 0 libc.so.6 bash -c "objdump -p '$libdir/libarbitro.so' | awk '/NEEDED/ {print \$2}'"

cpack --config "$build/CPackConfig.cmake" -B package >/dev/null
expect 0 '*curl*libutf8proc*' dpkg-deb --field package/arbitro_*.deb Depends
dpkg-deb --extract package/arbitro_*.deb unpacked
diff -r "$project/schema" unpacked/usr/share/arbitro/schema
expect 0 '1st Dies' unpacked/usr/bin/arbitro magic duel '[[2,2],[1,1,"DF"]]'
