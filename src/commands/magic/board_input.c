#include "commands/magic/board_input.h"

#include "commands/files.h"
#include "magic/model/check.h"
#include "magic/notation/board_file.h"
#include "magic/notation/board_finish.h"
#include "magic/notation/hand.h"
#include "magic/notation/plays.h"
#include "magic/notation/words/quality_scan.h"
#include "magic/rules/text/relevance.h"

const Option attacker_option = {
    "attacker", 'a', "CREATURE", .repeats = true,
    .help = "a permanent of the attacking player's, such as '4/4 trample' or '3x Serra Angel'"};
const Option blocker_option = {"blocker", 'b', "CREATURE", .repeats = true,
                               .help = "a permanent of the defending player's"};
const Option life_option = {"life", .value = "N", .help = "the defender's life; 20 unless given"};
const Option poison_option = {"poison", .value = "N", .help = "the defender's poison counters"};
const Option lands_option = {"lands", .value = "LANDS", .repeats = true,
                             .help = "the defender's lands, such as '3 Swamp, 1 Island'"};
const Option attacker_life_option = {"attacker-life", .value = "N",
                                     .help = "the attacker's life; 20 unless given"};
const Option attacker_poison_option = {"attacker-poison", .value = "N",
                                       .help = "the attacker's poison counters"};
const Option attacker_lands_option = {"attacker-lands", .value = "LANDS", .repeats = true,
                                      .help = "the attacker's lands"};
const Option fact_option = {
    "fact", .value = "FACT", .repeats = true,
    .help = "what a card asks about the defender, such as '7 cards in graveyard'"};
const Option attacker_fact_option = {"attacker-fact", .value = "FACT", .repeats = true,
                                     .help = "the same about the attacker"};
const Option after_triggers_option = {
    "after-triggers", .help = "the board already shows all that triggers before blocks"};

const Option hand_option = {"hand", .value = "CARD", .repeats = true,
                            .help = "an instant in the defender's hand"};
const Option mana_option = {"mana", .value = "MANA",
                            .help = "the defender's open mana, such as UUR or 2GG"};
const Option attacker_hand_option = {"attacker-hand", .value = "CARD", .repeats = true,
                                     .help = "an instant in the attacker's hand"};
const Option attacker_mana_option = {"attacker-mana", .value = "MANA",
                                     .help = "the attacker's open mana"};
const Option play_option = {
    "play", .value = "PLAY", .repeats = true,
    .help = "a trick that is played, such as 'attacker casts Giant Growth on attacker 1'"};
const Option what_if_option = {
    "what-if", .value = "CARD", .repeats = true,
    .help = "also say what comes of the choice if the opponent has this card"};
const Option no_tricks_option = {
    "no-tricks",
    .help = "nobody casts a spell or activates an ability, even one that needs no mana"};

static const struct {
    const Option *creature, *life, *poison, *lands, *fact, *hand, *mana;
} side_options[] = {
    [ARB_MAGIC_ATTACKING] = {&attacker_option, &attacker_life_option, &attacker_poison_option,
                             &attacker_lands_option, &attacker_fact_option, &attacker_hand_option,
                             &attacker_mana_option},
    [ARB_MAGIC_DEFENDING] = {&blocker_option, &life_option, &poison_option, &lands_option,
                             &fact_option, &hand_option, &mana_option},
};

static bool names_creatures(const Request *request) {
    return request_has(request, &attacker_option) || request_has(request, &blocker_option);
}

static arb_status load_file(const Request *request, Out *bytes, Refusal *error) {
    arb_status status = file_load(request, request->operands[0].raw, TEXT_FILE_LIMIT, bytes, error);
    /* As after -a Serra Angel, whose second word is taken for a file. */
    if (status == ARB_IO && names_creatures(request))
        REFUSAL_APPEND(error, "; put each creature in quotes after its own -a or -b");
    return status;
}

/* Options add to a file's creatures and lands, and replace its totals. */
static arb_status read_side(const Request *request, arb_magic_role role, BoardInput *input,
                            Refusal *error) {
    Player *player = &input->position.players[role];
    for (size_t at = 0; at < request->option_count; at++) {
        const Word *word = &request->options[at];
        arb_status status = ARB_OK;
        if (word->option == side_options[role].creature)
            status =
                board_add_entry(&input->position, role, word->text, &input->cards.database, error);
        if (word->option == side_options[role].lands)
            status = lands_read(word->text, player, error);
        if (word->option == side_options[role].hand)
            status = hand_add(&input->position, role, word->text, STATE_IN_HAND,
                              &input->cards.database, error);
        if (word->option == side_options[role].mana) {
            player->given_mana = NULL;
            status = mana_read(word->text, &input->cards.database, player, error);
        }
        TRY(blame_if_given(request, word->option, status, error));
    }
    TRY(request_integer(request, side_options[role].life, -INT32_MAX, INT32_MAX, &player->life,
                        error));
    return request_integer(request, side_options[role].poison, -INT32_MAX, INT32_MAX,
                           &player->poison, error);
}

arb_status facts_read(const Request *request, CardDatabase *database, Position *position,
                      Refusal *error) {
    for (size_t at = 0; at < request->option_count; at++) {
        const Word *word = &request->options[at];
        for (size_t role = 0; role < PLAYER_COUNT; role++)
            if (word->option == side_options[role].fact)
                TRY(blame_if_given(request, word->option,
                                   fact_read(word->text, database, &position->players[role], error),
                                   error));
    }
    return ARB_OK;
}

static arb_status check_totals(const Request *request, const Position *position,
                               arb_magic_role role, Refusal *error) {
    TRY(blame_if_given(request, side_options[role].life, life_check(position, role, error), error));
    return blame_if_given(request, side_options[role].poison, poison_check(position, role, error),
                          error);
}

/* The board that a request gives, for board_read_whole. */
typedef struct {
    const Request *request;
    Text file;
    BoardInput *input;
    Declared declared;
} Source;

/* These speak of permanents and hands, and so come after all those. */
static arb_status read_plays(const Source *source, Refusal *error) {
    const Request *request = source->request;
    Position *position = &source->input->position;
    CardDatabase *database = &source->input->cards.database;
    arb_magic_role opponent =
        source->declared == NOTHING_DECLARED ? ARB_MAGIC_DEFENDING : ARB_MAGIC_ATTACKING;
    for (const Word *word = NULL; (word = request_next(request, &play_option, word));)
        TRY(blame_option(&play_option, play_add(position, word->text, database, error), error));
    for (const Word *word = NULL; (word = request_next(request, &what_if_option, word));)
        TRY(blame_option(&what_if_option,
                         hand_add(position, opponent, word->text, STATE_SUPPOSED, database, error),
                         error));
    return ARB_OK;
}

static arb_status read_all(void *data, Refusal *error) {
    const Source *source = data;
    const Request *request = source->request;
    BoardInput *input = source->input;
    arb_status status =
        request->operand_count > 0
            ? board_read(source->file, &input->cards.database, &input->position, error)
            : ARB_OK;
    if (status != ARB_OK) file_blame(request->operands[0].raw, error);
    TRY(status);
    TRY(read_side(request, ARB_MAGIC_ATTACKING, input, error));
    TRY(read_side(request, ARB_MAGIC_DEFENDING, input, error));
    TRY(facts_read(request, &input->cards.database, &input->position, error));
    TRY(read_plays(source, error));
    input->position.skips_opening |= request_has(request, &after_triggers_option);
    TRY(check_totals(request, &input->position, ARB_MAGIC_ATTACKING, error));
    return check_totals(request, &input->position, ARB_MAGIC_DEFENDING, error);
}

static arb_status read_input(const Request *request, bool is_only_shown, Declared declared,
                             BoardInput *input, Refusal *error) {
    *input = (BoardInput){.position = position_empty()};
    if (request->operand_count == 0 && !names_creatures(request))
        return REFUSE(error, ARB_USAGE, "no-board",
                      "give a board file, or creatures with -a and -b");
    TRY(card_source_open(&input->cards, request, error));
    input->cards.database.is_only_shown = is_only_shown;
    Out bytes = {0};
    arb_status status = request->operand_count > 0 ? load_file(request, &bytes, error) : ARB_OK;
    if (status == ARB_OK)
        status =
            board_read_whole(read_all, &(Source){request, out_contents(&bytes), input, declared},
                             &input->position, &input->cards.database, error);
    if (status != ARB_OK) refusal_add_doubt(&input->position, error);
    out_free(&bytes);
    return status;
}

arb_status board_input_read(const Request *request, Declared declared, BoardInput *input,
                            Refusal *error) {
    TRY(read_input(request, false, declared, input, error));
    if (!request_has(request, &no_tricks_option)) {
        if (declared != ALL_DECLARED) warn_of_unused_lands(&input->position, request->warnings);
        return tricks_allow(&input->position, declared, error);
    }
    if (request_has(request, &what_if_option) ||
        (declared == ALL_DECLARED && input->position.plays))
        return blame_option(&no_tricks_option,
                            REFUSE(error, ARB_USAGE, "tricks-both-ways",
                                   "--no-tricks cannot go with plays or with cards to suppose"),
                            error);
    input->position.plays = NULL;
    return ARB_OK;
}

arb_status board_input_read_to_show(const Request *request, BoardInput *input, Refusal *error) {
    return read_input(request, true, ALL_DECLARED, input, error);
}

void board_input_free(BoardInput *input) {
    position_free(&input->position);
    card_source_close(&input->cards);
}
