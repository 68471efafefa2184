#!/usr/bin/env bash
# The arrows point one way with no cycle, each game has the same five folders, and the library keeps
# no state and reaches nothing outside itself.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

games=(magic pokemon briscola)

# Each rule prints the faults of the tree in the current folder.

# includes FOLDER...   prints "FILE HEADER" for each include of one of the project's headers.
includes() {
    grep -rHoE --include='*.[ch]' '^ *# *include *("[^"]*"|<arbitro/[^>]*>)' "$@" |
        sed -E 's/:.*["<](.*)[">]$/ \1/' || true
}

# may_include FOLDER PATTERN   prints the folder's includes that begin with anything else.
may_include() { includes "$1" | grep -vE " ($2)" || true; }

arrows() {
    local game own
    may_include src/core 'core/|arbitro/core.h'
    for game in "${games[@]}"; do
        own="core/|$game/|arbitro/(core|classic|$game)"
        may_include "src/$game" "$own"
        may_include "data/$game" "$own"
        may_include "src/commands/$game" "$own|commands/($game/|[a-z_]+\.h)|arbitro/run.h"
    done
    may_include src 'core/|magic/|pokemon/|briscola/|commands/|arbitro/'
    includes src | grep -F ../ || true
}

# A header straight under a game's name is a generated one, in data/.
five_folders() {
    local game below
    for game in "${games[@]}"; do
        diff <(printf '%s/\n' api model notation rules search) <(ls -Ap "src/$game") |
            sed -n "s#^[<>] #missing or stray: src/$game/#p" || true
        below="core/|arbitro/|$game/[a-z_]+\.h|$game/model/"
        may_include "src/$game/model" "$below"
        may_include "src/$game/rules" "$below|$game/rules/"
        may_include "src/$game/notation" "$below|$game/(rules|notation)/"
        may_include "src/$game/search" "$below|$game/(rules|search)/"
    done
}

without_comments() { cc -x c -fpreprocessed -dD -E -P -w "$@"; }

# The public functions that take an arb_error, and the classic judges, which refuse without one.
refusing_functions() {
    {
        cat include/arbitro/*.h | without_comments - | tr -d '\n' | tr ';' '\n' | grep -F arb_error
        without_comments include/arbitro/classic.h
    } | sed -nE 's/.*ARB_API [^(]*\b(\w+)\(.*/\1/p'
}

# Through api/ a refusal would lose its code and place, and the model would be converted twice.
api_is_the_door() {
    local refusing file
    includes src data cli | grep -E ' \w+/api/' | grep -vE '^src/\w+/api/' || true
    refusing=$(refusing_functions)
    grep -rlwF "$refusing" src data | grep -vE '^src/\w+/api/' | while read -r file; do
        without_comments "$file" | grep -owF "$refusing" | sed "s#^#$file uses #"
    done || true
}

# A bound that named keywords would miss a new one in silence, so Magic's searches go by what each
# effect declares: src/magic/model/capability.h.
searches_name_no_keyword() {
    local numbered='toxic|poisonous|bushido|rampage|afflict|absorb|flanking|exalted|battle_cry'
    grep -rnE "\\b(creature|combatant)_has\\(|(->|\\.)(keywords|$numbered)\\b" src/magic/search || true
}

# Prints "FROM TO" for each include, named as in an #include. NAME.c and NAME.h are one unit.
unit_edges() {
    includes src include cli | sed -E 's#^(src|include)/##; s#^((.*/)[^/]* )([^/]*)$#\1\2\3#' |
        sed -E 's/\.[ch]( |$)/\1/g'
}

# Lifts each edge to the two folders where its paths part. A folder's loose files count as one.
folder_edges() {
    awk '{
        from_depth = split($1, from, "/"); to_depth = split($2, to, "/")
        shared = ""
        for (i = 1; i < from_depth && i < to_depth && from[i] == to[i]; i++) shared = shared from[i] "/"
        print shared (i < from_depth ? from[i] "/" : "*"), shared (i < to_depth ? to[i] "/" : "*")
    }'
}

cycles() {
    { unit_edges && unit_edges | folder_edges; } | sort -u | { tsort >/dev/null; } 2>&1 || true
}

for rule in arrows five_folders api_is_the_door searches_name_no_keyword cycles; do
    faults=$(cd "$project" && $rule)
    [[ -z $faults ]] || fail "the rule $rule is broken:"$'\n'"$faults"
done

# catches RULE PATTERN [FILE LINE]...   shows that a rule can fail, on a copy with these files added.
catches() (
    rule=$1 pattern=$2
    cd "$(mktemp -dp "$scratch")"
    cp -r "$project"/{src,include,data,cli} .
    shift 2
    while (($#)); do
        mkdir -p "${1%/*}"
        echo "$2" >"$1"
        shift 2
    done
    expect 0 "*$pattern*" "$rule"
)

catches arrows x.c src/magic/model/x.c '#include <arbitro/pokemon.h>'
catches five_folders src/magic/x.c src/magic/x.c ''
catches five_folders x.c src/pokemon/model/x.c '#include "pokemon/rules/y.h"'
catches five_folders x.c src/briscola/search/deep/x.c '#include "briscola/notation/y.h"'
catches api_is_the_door x.c src/commands/magic/x.c '#include "magic/api/y.h"'
catches api_is_the_door 'x.c uses arb_magic_board_read' src/commands/x.c 'arb_magic_board_read();'
catches api_is_the_door 'x.c uses mtg_combat' src/magic/search/x.c 'mtg_combat();'
catches searches_name_no_keyword x.c src/magic/search/x.c 'power += creature->rampage;'
catches cycles core/x src/core/x.c '#include "core/y.h"' src/core/y.c '#include "core/x.h"'
catches cycles core/a/ src/core/a/x.c '#include "core/b/y.h"' src/core/b/z.c '#include "core/a/deep/w.h"'
catches cycles core/a/ src/core/a/x.c '#include "core/y.h"' src/core/z.c '#include "core/a/w.h"'

writable=$(objdump --syms "$build/libarbitro.a" | grep -E ' O (\.bss|\.data|\*COM\*)' |
    grep -v '\.data\.rel\.ro' || true)
[[ -z $writable ]] || fail $'the library has mutable globals:\n'"$writable"

outside=$(nm --undefined-only --format=just-symbols "$build/libarbitro.a" |
    grep -E '^_*(v?f?printf|f?puts|putchar|fopen|fwrite|open|write|exit|abort|getenv|pthread_.*)(_chk)?$' || true)
[[ -z $outside ]] || fail $'the library calls:\n'"$outside"
