#!/usr/bin/env bash
# Holds the binary interface to each release in tests/released. Additions pass, and any other change
# fails.
#
# Nothing compiled is stored, so this holds on any architecture. A probe has a variable for all that
# a release's headers declare. It is compiled here with those headers and with today's, and abidiff
# compares the two. The probe sees no more of an opaque type than a user's program does.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/system/headers.sh
source "$project/tests/system/headers.sh"

preprocess() { printf '#include <arbitro/%s>\n' "${headers[@]}" | cc -E -I"$1" "${@:2}" -; }

# abidiff does not see macros. The version is the one that a release may change.
macros() { preprocess "$1" -dM | grep '^#define ARB_' | grep -v ' ARB_VERSION ' | sort; }

# Nor does it see alignment, or a constant that no type uses, so each becomes an enum of its own.
write_probe() {
    local code name
    code=$(preprocess "$release/include")
    printf '#include <arbitro/%s>\n' "${headers[@]}"
    echo '#define NUMBER(name, value) enum name##_ { name##_is = (value) } name##_number;'
    sed 's/.*/__typeof__(&) *&_function = &;/' "$release/symbols.txt"
    declarations "$release/include" | sed -n 's/^name //p' | while read -r name; do
        if [[ $code == *"enum $name {"* ]]; then
            echo "enum $name type_$name;"
        elif [[ $code == *"struct $name {"* ]]; then
            echo "$name type_$name; NUMBER(${name}_alignment, _Alignof($name))"
        elif [[ $name == arb_* ]]; then
            echo "__typeof__($name) *type_$name;"
        elif [[ $code == *"$name"* ]]; then
            echo "NUMBER($name, $name)"
        fi
    done
}

# describe INCLUDE LIBRARY   fails if a name or a symbol has gone.
describe() {
    cc -std=gnu11 -g -shared -fPIC -Wl,--no-undefined -I"$1" probe.c "$2" -o probe.so &&
        abidw --no-show-locs probe.so
}

# without_growth DESCRIPTION   leaves out new enumerators, and whatever is in the room that a struct
# had `reserved`. abidiff's own suppressions would also hide a change in any function that takes one.
without_growth() {
    awk -F "'" '
        /<class-decl / { struct = $2 }
        /<data-member / { offset = $4 + 0 }
        NR == FNR {
            if (/<enumerator /) known[$2] = 1
            if (/<var-decl name=.reserved. /) room[struct] = offset
            next
        }
        /<data-member / { grown = (struct in room) && offset >= room[struct] }
        !grown && (!/<enumerator / || $2 in known)
        /<\/data-member>/ { grown = 0 }' released.xml "$1"
}

# The linker takes only names from a shared library, so this stands in for the released one.
make_released_library() {
    mkdir -p released
    sed 's/.*/void &(void) {}/' "$release/symbols.txt" |
        cc -shared -fPIC -Wl,-soname,"libarbitro.so.${version%%.*}" -x c - -o released/libarbitro.so
}

# compare INCLUDE [LIBRARY]   prints how these differ from the release.
compare() {
    describe "$1" "${2:-$build/libarbitro.so}" >now.xml || return
    if macros "$1" | comm -13 - released.macros | grep .; then return 1; fi
    without_growth released.xml >released.abi
    without_growth now.xml >now.abi
    abidiff --no-default-suppression --harmless released.abi now.abi
}

# The released examples, built as their users built them, meet today's library only when they run.
run_examples() {
    local source
    for source in "$release"/examples/*.c; do
        cc -std=c11 -I"$release/include" "$source" -Lreleased -larbitro -o example
        LD_BIND_NOW=1 LD_LIBRARY_PATH=$build ./example | diff "${source%.c}.out" - ||
            fail "${source##*/} of $version no longer prints what it did"
    done
}

for release in "$project"/tests/released/*; do
    version=${release##*/}
    mapfile -t headers < <(basename -a "$release"/include/arbitro/*.h)
    write_probe >probe.c
    macros "$release/include" >released.macros
    make_released_library
    describe "$release/include" released/libarbitro.so >released.xml
    compare "$project/include" || fail "the binary interface of $version has changed"
    run_examples
done

# The check itself is checked, on edited copies of the last release's headers.
edited() {
    rm -rf edited
    cp -r "$release/include" edited
    sed -i -E "$1" edited/arbitro/*.h
    if diff -rq "$release/include" edited >/dev/null; then fail "this edits nothing: $1"; fi
}
passes() { edited "$1" && expect 0 '*' compare edited; }
caught() {
    edited "$2"
    if compare edited >report 2>&1; then fail "this change is not caught: $2"; fi
    grep -qF -- "$1" report || fail "$2"$'\n'"is reported without $1:"$'\n'"$(<report)"
}

room='s/void \*reserved\[8\];/int (*later)(void); void *reserved[7];/'
passes "$room"
passes 's/^    ARB_USAGE /    ARB_USAGE, ARB_LATER /'
passes 's/^ARB_API .*arb_version.*/& ARB_API int arb_later(void); enum { ARB_LATER };/'
passes 's/ARB_VERSION "[0-9.]+"/ARB_VERSION "9.0.0"/'

caught ARB_SYNTAX 's/^    ARB_OK,/& ARB_LATER,/'
caught ARB_MAGIC_TOKEN 's/(ARB_MAGIC_TOKEN = 1 <<) 2/\1 9/'
caught ARB_CERTAIN 's/ARB_CERTAIN = 10000/ARB_CERTAIN = 1000/'
caught ARB_MAGIC_BIT 's/UINT64_C\(1\) <</UINT64_C(2) <</'
caught arb_magic_face 's/const char \*colours;/& const char *later;/'
caught arb_search 's/unsigned threads; \/\* used/unsigned threads, in_the_padding; \/*/'
caught arb_magic_creature 's/int32_t power, toughness;/int32_t toughness, power;/'
caught shields 's/int32_t shields;/uint32_t shields;/'
caught arb_card 's/typedef uint8_t arb_card;/typedef int8_t arb_card;/'
caught arb_progress_fn 's/uint64_t done, uint64_t total/uint32_t done, uint32_t total/'
caught arb_host "$room; s/uint64_t \(\*entropy\)/uint32_t (*entropy)/"
caught arb_host 's/void \*reserved\[8\];/void *later; &/'
caught arb_run "$room; s/arb_status arb_run\(/int64_t arb_run(/"
caught arb_status_name 's/(arb_status_name\()arb_status status/\1arb_status status, int later/'
caught arb_magic_board_add_text 's/(board_add_text\(.*), arb_magic_role role/\1, arb_status role/'
caught arb_magic_cards 's/const void \*bytes;/_Alignas(2 * sizeof(void *)) &/'
caught arb_version '/arb_version\(void\)/d'

cc -shared -x c /dev/null -o empty.so
expect 1 '*undefined*arb_run*' compare "$release/include" empty.so
