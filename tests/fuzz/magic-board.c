/* A board file that is accepted is written in notation that reads back, and can be played. */
#include "arbitro/magic.h"
#include "magic/model/check.h"
#include "magic/notation/board_file.h"
#include "magic/notation/board_finish.h"
#include "magic/notation/describe.h"
#include "magic/rules/referee.h"
#include "magic/rules/text/relevance.h"

#include <stdlib.h>

static const arb_magic_face faces[] = {
    {"Lord", "normal", "Creature — Elf", "Other Elves you control get +1/+1.", "2", "2", "G"},
    {"Ghoul", "normal", "Creature — Zombie",
     "Ghoul's power is equal to the number of cards in your graveyard.", "*", "3", "B"},
    {"Guard", "normal", "Creature — Wall",
     "Guard can block any number of creatures.\nWhen Guard dies, it deals 1 damage to any target.",
     "0", "4", "W"},
    {"Imp", "normal", "Creature — Imp",
     "{1}, Sacrifice a creature: Imp gets +2/+2 until end of turn.\n{X}, {T}: You gain X life.",
     "1", "1", "B"},
    {"Cart", "normal", "Artifact — Vehicle", "Crew 2", "4", "4", ""},
    {"Blade", "normal", "Artifact — Equipment", "Equipped creature gets +2/+0.", "", "", ""},
    {"Ward", "normal", "Enchantment — Aura",
     "Enchant creature\nEnchanted creature has protection from the chosen color.", "", "", "W"},
    {"Food", "normal", "Enchantment", "Creatures you control get +1/+0 for each Swamp you control.",
     "", "", "B"},
};

static CardIndex index_of_faces(void) {
    static arb_magic_import *import;
    static CardIndex index;
    if (import) return index;
    arb_magic_cards cards;
    import = arb_magic_import_new();
    for (size_t at = 0; at < COUNT_OF(faces); at++) arb_magic_import_add(import, &faces[at], NULL);
    if (arb_magic_import_finish(import, &cards, NULL) != ARB_OK ||
        card_index_open((Text){cards.bytes, (const char *)cards.bytes + cards.size}, &index,
                        NULL) != ARB_OK)
        abort();
    return index;
}

static void check_round_trip(const Position *position, Reference reference, CardDatabase *cards) {
    Permanent permanent = permanent_as_typed(position_permanent(position, reference));
    permanent.states &= ~(uint32_t)ARB_MAGIC_HOME;
    Out out = {0};
    creature_write(&out, &permanent);
    attachments_write(&out, position, reference);
    Position again = position_empty();
    cards->is_lenient = true;
    if (entry_add(&again, ARB_MAGIC_ATTACKING, out_contents(&out), cards, NULL) != ARB_OK) abort();
    const Permanent *read = player_permanent_at(again.players, 0);
    if (traits_compare(read, &permanent) != 0 || read->states != permanent.states ||
        read->counters != permanent.counters || read->abilities != permanent.abilities ||
        (read->worth != permanent.worth && !read->lacks_size))
        abort();
    position_free(&again);
    out_free(&out);
}

static void check_position(Position *position, CardDatabase *cards) {
    const Permanent *last = NULL;
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        bool has_entry = !permanent->bearer.number && !creature_is(permanent, STATE_IN_HAND) &&
                         (permanent->name || at.number < FIRST_NONCREATURE);
        if (has_entry && (!last || creature_compare(last, permanent) != 0))
            check_round_trip(position, at, cards);
        last = permanent;
    }
    Result result = {0};
    if (position->players[0].creature_count + position->players[1].creature_count < 20 &&
        tricks_allow(position, ALL_DECLARED, NULL) == ARB_OK)
        referee_combat(position, 0, &(arb_search){.budget = 2000}, &result, NULL);
    result_free(&result);
}

typedef struct {
    Text bytes;
    CardDatabase cards;
    Position position;
} Board;

static arb_status read_board(void *data, Refusal *error) {
    Board *board = data;
    return board_read(board->bytes, &board->cards, &board->position, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Refusal error = {0};
    Warnings warnings = {0};
    Board board = {{(const char *)data, (const char *)data + size},
                   {index_of_faces(), .warnings = &warnings, .is_only_shown = true},
                   position_empty()};
    arb_status status = board_read_whole(read_board, &board, &board.position, &board.cards, &error);
    if (status != error.status || (status == ARB_OK && !position_ok(&board.position))) abort();
    if (status == ARB_OK) check_position(&board.position, &board.cards);
    position_free(&board.position);
    cards_free(&board.cards);
    warnings_free(&warnings);
    return 0;
}
