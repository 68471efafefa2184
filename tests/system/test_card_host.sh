#!/usr/bin/env bash
# A program built on the headers of 1.0.0, whose host reads card files itself, is still asked to.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cat >host.c <<'END'
#include <arbitro/magic.h>
#include <arbitro/run.h>
#include <stdio.h>
#include <string.h>

static bool print(void *context, arb_channel channel, const char *bytes, size_t size) {
    return fwrite(bytes, 1, size, stdout) == size;
}

/* The path is the name of its one card. */
static arb_status read_cards(void *context, const char *path, arb_face_fn *take, void *data,
                             arb_error *error) {
    static char text[20000];
    if (!strcmp(path, "Locked")) {
        *error = (arb_error){ARB_IO, "Locked: the database is locked"};
        return ARB_IO;
    }
    if (!strcmp(path, "Wordy")) memset(text, 'x', sizeof text - 1);
    arb_magic_face face = {path, "normal", "Creature", text, "3", "1", "G"};
    return strcmp(path, "Empty") ? take(data, &face, error) : ARB_OK;
}

int main(int count, char **words) {
    return arb_run((const char *const *)words + 1, &(arb_host){.write = print, .read_cards = read_cards});
}
END
cc -std=c11 -I"$project/tests/released/1.0.0/include" host.c -L"$build" -larbitro \
    -Wl,-rpath,"$build" -o host

expect 0 $'Elf 3/1\nCreature; green; worth 5' ./host magic card elf --cards Elf
expect 1 'arbitro: Empty: there are no creature cards in this file' ./host magic card elf --cards Empty
expect 4 'arbitro: a part of "Wordy" has more than 16384 bytes' ./host magic card elf --cards Wordy
expect 5 'arbitro: Locked: the database is locked' ./host magic card elf --cards Locked
