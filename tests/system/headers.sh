# shellcheck shell=bash
# Reads the public headers, for the tests that pin them.

# declarations FOLDER   prints "name NAME" for each type, function and constant in the headers under
# an include folder, and "member STRUCT.NAME" for each member of a struct.
declarations() {
    local code name members
    code=$(cat "$1"/arbitro/*.h | grep -v '^#include' | sed -z -E 's#/\*([^*]|\*+[^*/])*\*+/##g')
    grep -oE '\b(arb|ARB)_\w+' <<<"$code" | sort -u | sed 's/^/name /'
    tr '\n' ' ' <<<"$code" | grep -oE 'struct \w+ \{[^}]*\}' | while read -r _ name _ members; do
        tr ';' '\n' <<<"${members%\}}" |
            sed -E 's/.*\(\*(\w+)\).*/\1/; s/\[[^]]*\]//g' | tr ',' '\n' |
            sed -nE "s/.*\b(\w+) *$/member $name.\1/p"
    done
}
