#!/usr/bin/env bash
# Holds the interface to tests/system/interface.txt, the list of what has been released. Nothing
# may leave that list. With UPDATE=1, what is new is added to it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

symbols() {
    nm --dynamic --defined-only --format=just-symbols "$build/libarbitro.so" | sed 's/^/symbol /'
}

# The headers' types and constants, and the members of their structs.
declarations() {
    cat "$project"/include/arbitro/*.h | grep -v '^#include' |
        sed -z -E 's#/\*([^*]|\*+[^*/])*\*+/##g' >headers
    grep -oE '\b(arb|ARB)_\w+' headers | sed 's/^/name /'
    tr '\n' ' ' <headers | grep -oE 'struct \w+ \{[^}]*\}' | while read -r _ name _ members; do
        tr ';' '\n' <<<"${members%\}}" |
            sed -E 's/.*\(\*(\w+)\).*/\1/; s/\[[^]]*\]//g' | tr ',' '\n' |
            sed -nE "s/.*\b(\w+) *$/member $name.\1/p"
    done
}

commands() {
    arbitro commands --json | jq -r '.commands[] | ([.game // empty, .name] | join(" ")) as $name |
        "command \($name)", (.options[] |
            "option \($name) --\(.name)\(.letter // "" | sub("^(?=.)"; " -"))",
            "choice \($name) --\(.name) \(.choices[])")'
}

questions() {
    grep -vE '^(#|$)' "$project/tests/commands/questions.txt"
    echo 'magic cards import examples/cards.json' # only the tool's own host reads card files
}

keys() {
    local question name
    arbitro commands | cut -d' ' -f2- >names
    questions | while IFS= read -r question; do
        name=$(awk -v question="$question " 'index(question, $0 " ") == 1' names)
        echo "asked $name"
        arbitro batch <<<"$question --explain" |
            jq -r --arg name "$name" 'paths | map(strings) | "key \($name) \(join("."))"'
    done
}

{ symbols && declarations && commands && keys; } | sort -u >all
expect 0 '' comm -23 <(grep -vxE 'batch|briscola play' names | sort) \
    <(sed -n 's/^asked //p' all)
grep -v '^asked ' all >now

released=$project/tests/system/interface.txt
gone=$(comm -23 "$released" now)
[[ -z $gone ]] || fail $'these have been released, and are gone:\n'"$gone"
if [[ -n ${UPDATE:-} ]]; then cp now "$released"; fi
new=$(comm -13 "$released" now)
[[ -z $new ]] || fail $'these are new; rerun with UPDATE=1 to release them:\n'"$new"
