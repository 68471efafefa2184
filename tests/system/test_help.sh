#!/usr/bin/env bash
# What is made from the command table: each command's help and example, the manual page, and the
# completion scripts.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/system/server.sh
source "$project/tests/system/server.sh"

arbitro manual >arbitro.1
expect 0 '' groff -k -man -ww -z arbitro.1
manual=$(groff -k -man -Tutf8 -rLL=200n -P-cbou arbitro.1)

while IFS= read -r name && IFS= read -r example; do
    read -ra words <<<"$name"
    expect 0 "*Usage: arbitro $name*Example*" arbitro "${words[@]}" --help
    [[ $manual == *"$name"* ]] || fail "the manual page lacks $name"
    [[ $example == "$name"* ]] || fail "the example of $name is of another command"
    [[ $name != 'magic cards update' ]] || example+=" --url $site/bulk"
    expect 0 '?*' bash -c "arbitro $example" </dev/null
done < <(arbitro commands --json |
    jq -r '.commands[] | ([.game // empty, .name] | join(" ")), .example')

# shellcheck disable=SC2016 # for the inner shells to expand
offers() {
    case $1 in
    bash)
        bash -c 'source <(arbitro completion bash)
            COMP_WORDS=(arbitro "$@") COMP_CWORD=$#; _arbitro; echo "${COMPREPLY[*]}"' _ "${@:2}"
        ;;
    zsh)
        zsh -fc 'compdef() { :; }; compadd() { shift; echo ${(M)@:#$PREFIX*}; }
            source <(arbitro completion zsh)
            words=(arbitro "$@") CURRENT=$(($# + 1)) PREFIX=$@[-1]; _arbitro' _ "${@:2}"
        ;;
    esac
}

for shell in bash zsh; do
    expect 0 pokemon offers $shell po
    expect 0 duel offers $shell magic du
    expect 0 import offers $shell magic cards i
    expect 0 update offers $shell magic cards u
    expect 0 mtgjson offers $shell magic cards update --source m
    expect 0 --classic offers $shell pokemon duel 3 6 --cl
    expect 0 italian offers $shell briscola score --deck i
done
