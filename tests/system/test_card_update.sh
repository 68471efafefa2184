#!/usr/bin/env bash
# `magic cards update` through curl, against a server on loopback.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/system/server.sh
source "$project/tests/system/server.sh"

mkdir tmp
export TMPDIR=$scratch/tmp
index=data/arbitro/magic-cards.index
imported="Imported 6 creatures into $scratch/$index"
recent='The cards are less than a day old; --force downloads them again.'

# update NAME [WORD...]
update() { arbitro magic cards update --url "$site/$1" "${@:2}"; }

# asked NAME...   holds the requests since the last call to these.
asked() {
    expect 0 "$*" bash -c "sed -n 's,^GET /\([^ ]*\).*,\1,p' served/requests | xargs"
    : >served/requests
}

expect 1 '*run "magic cards update" to know every card' arbitro magic card Gatstaf Howler
asked

expect 0 "$imported" update bulk
expect 0 2 grep -c '^Accept: application/json' served/requests
expect 0 2 grep -c "^User-Agent: Arbitro/$(arbitro --version --json | jq -r .version)" served/requests
asked bulk cards.gz
expect 0 'Gatstaf Howler 3/3*' arbitro magic card Gatstaf Howler

expect 0 "$recent" update bulk
expect 0 '{"creatures":6,*"downloaded":false,"source":"scryfall",*}' \
    arbitro batch <<<"magic cards update --url $site/bulk"
asked
expect 0 '{"creatures":6,*"downloaded":true,*}' update bulk --force --json
asked bulk cards.gz

note=data/arbitro/magic-cards.updated
sed -i "s/^[0-9]*/$(($(date +%s) - 86400))/" $note
expect 0 "$imported" update bulk
asked bulk cards.gz

serve moved 301 "Location: $site/moved-again" </dev/null
serve moved-again 307 'Location: /far' </dev/null
listing "$site/mirror" | serve far
serve mirror 302 'Location: /cards.gz' </dev/null
expect 0 "$imported" update moved
asked moved moved-again far mirror cards.gz

expect 0 "$imported" update 'cards.gz?key=1' --source mtgjson
asked 'cards.gz.sha256[?]key=1' 'cards.gz[?]key=1'

# A user's own settings for curl change nothing.
echo --include >.curlrc
CURL_HOME=$scratch expect 0 "$imported" update bulk --force

jq -n '{name: "Old Elf", type_line: "Creature", power: "7", toughness: "1"}' |
    arbitro magic cards import - >/dev/null
cp -r data before
unchanged() {
    diff -r before data || fail 'the data folder has changed'
    expect 0 '' ls -A tmp
}

# refused PATTERN NAME [WORD...]
refused() {
    expect 1 "arbitro: $1" update "${@:2}"
    unchanged
}

# file_refused PATTERN [STATUS [HEADER]]   for standard input as the file that Scryfall names.
file_refused() {
    serve file "${@:2}"
    listing "$site/file" | serve names-file
    refused "$site/file: $1" names-file
}

echo '{"object":"error"}' | serve busy 429
: >served/requests
refused "$site/busy: *too many requests (HTTP 429); try again later" busy
asked busy
refused "$site/absent: *HTTP 404)" absent
serve loop 302 'Location: /loop' </dev/null
refused "$site/loop: the download failed: *redirects*" loop
serve local 302 "Location: file://$scratch/cards.gz" </dev/null
refused "$site/local: the download failed: *file*" local
: >served/silent
refused "$site/silent: the download failed: ?*" silent
echo '<html>Log in to this network</html>' | serve portal
refused "$site/portal: the reply is not Scryfall's bulk data*" portal
head -c 2000000 /dev/zero | serve long
refused "$site/long: the reply is longer than 1048576 bytes" long

file_refused '*HTTP 429)*' 429 <cards.gz
file_refused '*HTTP 206)' 206 <cards.gz
head -c 200 cards.gz | file_refused 'the download failed: *' 200 "Content-Length: $(wc -c <cards.gz)"
head -c 200 cards.gz | file_refused 'the gzip file is cut off*' 200 'Server: gives no length'
echo '<html>' | file_refused 'byte 1: expected a card*'
echo '{"object":"ruling"}' | gzip | file_refused 'there are no creature cards*'
jq '{has_more: true, data: .}' examples/cards.json | file_refused '*only a part of a Scryfall search*'

serve other.gz <cards.gz
refused "$site/other.gz.sha256: *HTTP 404)" other.gz --source mtgjson
echo '<html>' | serve other.gz.sha256
refused "$site/other.gz.sha256: the reply is not a SHA-256 checksum" other.gz --source mtgjson
sha256sum examples/cards.json | serve other.gz.sha256
refused "$site/other.gz: the file does not have its published SHA-256*" other.gz --source mtgjson

mkdir bin
only_bin() { PATH=$scratch/bin "$build/arbitro" magic cards update --url "$site/$1" "${@:2}"; }
expect 1 '*: curl is not installed; *"magic cards import"' only_bin bulk
ln -s "$(command -v curl)" bin
expect 1 '*cannot be checked without sha256sum or shasum' only_bin cards.gz --source mtgjson
TMPDIR=$scratch/absent expect 1 "*cannot make a temporary file in $scratch/absent*" update bulk
unchanged

# A file that comes through a pipe, of which half has been sent.
mkfifo served/slow
listing "$site/slow" | serve names-slow
half=$(($(wc -c <served/cards.gz) / 2))
await() { for _ in {1..3000}; do "$@" && return || sleep 0.1; done && fail "never: $*"; }
has_begun() { [[ -n $(find tmp -type f -size +0) ]]; }

arbitro magic cards update --url "$site/names-slow" &
updater=$!
exec 3>served/slow
head -c "$half" served/cards.gz >&3
await has_begun
kill "$updater"
wait "$updater" && fail 'a download that was ended has succeeded'
exec 3>&-
unchanged

# Once the server has answered this, it has let go of the pipe.
refused '*HTTP 404)' absent
TERM=xterm script -qefc "arbitro magic cards update --url $site/names-slow" screen </dev/null >/dev/null &
updater=$!
exec 3>served/slow
head -c "$half" served/cards.gz >&3
await grep -q 'Downloading \[#.* [1-4][0-9]%' screen
tail -c "+$((half + 1))" served/cards.gz >&3
exec 3>&-
wait "$updater"
expect 0 "*$imported*" cat screen
