/* Any rules text is read without harm, gets a verdict and a summary, and can take part in a combat.
 * The first byte picks the card's type. */
#include "arbitro/magic.h"
#include "commands/files.h"
#include "commands/magic/card_source.h"
#include "magic/notation/cards/verdict.h"
#include "magic/notation/summary.h"
#include "support/ask.h"

#include <stdlib.h>

static const struct {
    const char *type_line, *size, *question;
} sorts[] = {
    {"Legendary Creature — Human", "2",
     "magic combat -a Ilse -a '1/1 lifelink' -b 'Ilse, blocks 1' -b '2/2 first strike, blocks 2' "
     "--explain --budget 2000 --threads 1"},
    {"Enchantment — Aura", "",
     "magic combat -a '2/2, with Ilse' -b '2/2, with Ilse, blocks 1' --budget 2000 --threads 1"},
    {"Artifact", "", "magic block -a Ilse -a 2/2 -b Ilse -b 1/1 --budget 2000 --threads 1"},
    {"Artifact — Vehicle", "3", "magic attack -a Ilse -a 2/2 -b 1/1 --budget 2000 --threads 1"},
    {"Creature — Elf", "2",
     "magic attack -a Ilse -b Ilse -b 1/1 --mana WUB --attacker-mana RG --turns 2 --budget 2000 "
     "--threads 1"},
    {"Instant", ""}, /* magic-board.c plays these, since a face has no cost */
};

static void check_reading(const Face *face) {
    Arena arena = {0};
    Card card;
    Out out = {0};
    if (!card_read(&arena, face, &card)) abort();
    bool has_unread = false;
    for (const Reading *reading = card.readings; reading; reading = reading->next) {
        Verdict verdict = line_verdict(&card, reading);
        has_unread |= verdict == LINE_UNREAD;
        if (verdict == LINE_IDLE) out_string(&out, line_idleness(&card, reading));
        if (verdict == LINE_UNREAD && reading->unread.at) out_untrusted(&out, reading->unread);
    }
    if (card_is_reliable(&card) == has_unread) abort();
    for (const Ability *ability = card.permanent.abilities; ability; ability = ability->next)
        ability_write(&out, ability);
    out_free(&out);
    arena_free(&arena);
}

static void ask_about(const arb_magic_face *face, const char *question) {
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_cards cards;
    const arb_magic_face creature = {"Other", "normal", "Creature", "", "1", "1", ""};
    if (arb_magic_import_add(import, face, NULL) == ARB_OK &&
        arb_magic_import_add(import, &creature, NULL) == ARB_OK &&
        arb_magic_import_finish(import, &cards, NULL) == ARB_OK) {
        Harness harness;
        harness_open(&harness);
        harness_put(&harness, "data/" CARD_INDEX_FILE,
                    (Text){cards.bytes, (const char *)cards.bytes + cards.size});
        harness_ask(&harness, question);
        if (harness.status == ARB_UNKNOWN) abort();
        harness_close(&harness);
    }
    arb_magic_import_free(import);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    size_t sort = data[0] % COUNT_OF(sorts);
    const char *type_line = sorts[sort].type_line, *stat = sorts[sort].size;
    Out text = {0};
    out_bytes(&text, data + 1, size - 1);
    out_char(&text, 0);
    check_reading(&(Face){"Ilse", "normal", type_line, text.bytes, stat, stat, "W", "{W}"});
    if (sorts[sort].question)
        ask_about(&(arb_magic_face){"Ilse", "normal", type_line, text.bytes, stat, stat, "W"},
                  sorts[sort].question);
    out_free(&text);
    return 0;
}
