#!/usr/bin/env bash
# scripts/refusals reads every refusal in the library, and fails on each kind of slip in one.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

# reading STATUS PATTERN SOURCE
reading() {
    printf '%s\n' "$3" >sample.c
    expect "$1" "$2" "$project/scripts/refusals" sample.c
}

# A plain search finds the same codes.
"$project/scripts/refusals" | jq -r '.code // empty' | sort -u >listed
(cd "$project" && find src cli web/wasm -name '*.[ch]' -exec grep -hv '^ */\?\*[ /]' {} +) | tr -d ' \n' |
    grep -oE '(REFUSE|REFUSAL_SET)\([^";]*"[^"]*"' | sed -E 's/.*"(.*)"/\1/' | sort -u >found
expect 0 '' diff listed found
expect 0 out-of-memory grep -x out-of-memory listed

reading 0 '{"code":"a-b","wording":"{n} (\\"x\\", card{s}) {m}","arguments":\["m","n"\]}' \
    '/* a lone " and
       REFUSE(e) */ REFUSE(e, S, "a-b", "{n} (\"x\", "
        "card{s}) {m}", f(1, 2), open ? ")" : ",");'
reading 5 '*sample.c: it has 2 holes for 1 values*' 'REFUSE(e, S, "a", "{n} {m}", 1);'
reading 5 '*it has 0 holes for 1 values*' 'REFUSAL_APPEND(e, "; card{s}", 1);'
reading 5 '*two holes have one name*' 'REFUSE(e, S, "a", "{n} {n}", 1, 2);'
reading 5 '*a hole is*' 'REFUSE(e, S, "a", "{n", 1);'
reading 5 '*words and dashes*' 'REFUSE(e, S, "Not_so", "no");'
reading 5 '*must be written out*' 'REFUSE(e, S, "a", wording);'
reading 5 '*a has other arguments*' 'REFUSE(e, S, "a", "{n}", 1); REFUSAL_SET(e, S, "a", "{m}", 1);'
