# shellcheck shell=bash
# Shared by the system tests, each of which is given the build folder.
set -euo pipefail

build=$(readlink -f "$1")
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$project/examples" .
export PATH=$build:$PATH XDG_DATA_HOME=$scratch/data LC_ALL=C.UTF-8 LANGUAGE=

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# expect STATUS PATTERN COMMAND...   the pattern is a shell's, and is held against all the output.
expect() {
    local status=0 output
    output=$("${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053 # the pattern is meant as one
    [[ $status == "$1" && $output == $2 ]] ||
        fail "${*:3}"$'\n'"expected status $1 and: $2"$'\n'"got status $status and: ${output:0:2000}"
}
