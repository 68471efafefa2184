#!/usr/bin/env bash
# Holds the interface to tests/system/interface.txt, the list of what has been released. Nothing
# may leave that list. With UPDATE=1, what is new is added to it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/system/server.sh
source "$project/tests/system/server.sh"
# shellcheck source=tests/system/headers.sh
source "$project/tests/system/headers.sh"

symbols() {
    nm --dynamic --defined-only --format=just-symbols "$build/libarbitro.so" | sed 's/^/symbol /'
}

commands() {
    arbitro commands --json | jq -r '.commands[] | ([.game // empty, .name] | join(" ")) as $name |
        "command \($name)", (.options[] |
            "option \($name) --\(.name)\(.letter // "" | sub("^(?=.)"; " -"))",
            "choice \($name) --\(.name) \(.choices[])")'
}

questions() {
    grep -vE '^(#|$)' "$project/tests/commands/questions.txt"
    # These would change the others' answers.
    echo 'magic cards import examples/cards.json'
    echo "magic cards update --url $site/bulk"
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

refusals() {
    "$project/scripts/refusals" | jq -r 'select(.code) | ["refusal", .code, .arguments[]] | join(" ")'
    "$project/scripts/refusals" | jq -r 'select(.code | not) | "remedy-argument \(.arguments[])"'
}

{ symbols && declarations "$project/include" && commands && keys && refusals; } | sort -u >all
expect 0 '' comm -23 <(grep -vxE 'batch|briscola play' names | sort) \
    <(sed -n 's/^asked //p' all)
grep -v '^asked ' all >now

released=$project/tests/system/interface.txt
gone=$(comm -23 "$released" now)
[[ -z $gone ]] || fail $'these have been released, and are gone:\n'"$gone"
if [[ -n ${UPDATE:-} ]]; then cp now "$released"; fi
new=$(comm -13 "$released" now)
[[ -z $new ]] || fail $'these are new; rerun with UPDATE=1 to release them:\n'"$new"
