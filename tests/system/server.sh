# shellcheck shell=bash disable=SC2154 # common.sh sets $build and $scratch
# Starts tests/loopback.c in the folder served/, and sets $site to its address. It serves
# examples/cards.json as Scryfall would at $site/bulk, and as MTGJSON would at $site/cards.gz.

mkdir served
mkfifo announced
(cd served && exec "$build/loopback") >announced &
server=$!
trap 'kill "$server"; rm -rf "$scratch"' EXIT
read -r port <announced || fail 'the server has not started'
site=http://127.0.0.1:$port
export no_proxy=127.0.0.1

# serve NAME [STATUS [HEADER]]   answers /NAME with standard input.
serve() {
    cat >served/.body
    printf '%s\r\n' "HTTP/1.1 ${2:-200} Status" "${3:-Content-Length: $(wc -c <served/.body)}" \
        'Connection: close' '' | cat - served/.body >"served/$1"
}

# listing ADDRESS   prints Scryfall's bulk-data object for a file.
listing() { jq -n --arg url "$1" '{object: "bulk_data", jsonl_download_uri: $url}'; }

gzip <examples/cards.json | tee cards.gz | serve cards.gz
sha256sum <cards.gz | head -c 64 | serve cards.gz.sha256
listing "$site/cards.gz" | serve bulk
