#include "commands/magic/review_words.h"

#include "commands/magic/ahead_output.h"
#include "commands/magic/board_output.h"
#include "magic/notation/log/board_text.h"

#include <inttypes.h>

enum { MOST_NAMED = 4 };

static void write_creature(Out *out, const LogReview *review, arb_magic_role role, size_t number) {
    const LoggedPlace *place = logged_creature(review->logged, role, number);
    if (place) logged_write_label(out, place->logged, place->name);
    if (!place) out_string(out, "a new token");
}

static void write_attack(Out *out, const LogReview *review, const Choice *choice) {
    const char *joint = "attack with ";
    for (size_t at = 0; at < review->position.players[ARB_MAGIC_ATTACKING].creature_count; at++) {
        if (!choice->attacks[at]) continue;
        out_string(out, joint);
        write_creature(out, review, ARB_MAGIC_ATTACKING, at + 1);
        joint = ", ";
    }
    if (choice_attacker_count(&review->position, choice) == 0) out_string(out, "do not attack");
}

static void write_blocks(Out *out, const LogReview *review, const Choice *choice) {
    const char *joint = "block ";
    size_t count = review->position.players[ARB_MAGIC_DEFENDING].creature_count;
    for (size_t at = 0; at < count + choice->more_block_count; at++) {
        MoreBlock block = at < count ? (MoreBlock){(uint32_t)at + 1, choice->blocks[at]}
                                     : choice->more_blocks[at - count];
        if (!block.attacker) continue;
        out_string(out, joint);
        write_creature(out, review, ARB_MAGIC_ATTACKING, block.attacker);
        out_string(out, " with ");
        write_creature(out, review, ARB_MAGIC_DEFENDING, block.blocker);
        joint = ", and ";
    }
    if (choice_blocker_count(&review->position, choice) == 0) out_string(out, "do not block");
}

/* The spells and abilities that the player's line needs. */
static void write_tricks(Out *out, const LogReview *review, const Result *result) {
    const Position *cast = result_cast(&review->position, result);
    const char *joint = ", using ";
    Play play;
    for (size_t at = 0; result_next_play(&review->position, result, &at, &play);) {
        if (play.source.role != review->player) continue;
        out_string(out, joint);
        creature_print_label(out, position_permanent(cast, play.source));
        joint = " and ";
    }
}

void review_write_choice(Out *out, const LogReview *review, const Choice *choice) {
    (review->player == ARB_MAGIC_ATTACKING ? write_attack : write_blocks)(out, review, choice);
    write_tricks(out, review, &choice->result);
}

void review_write_prospects(Out *out, const LogReview *review, Prospects prospects) {
    Verdict verdict = prospects.verdict;
    if (verdict.is_decided) {
        out_format(out, "a forced %s on turn %" PRIu32,
                   verdict_wins(verdict, review->player) ? "win" : "loss",
                   review->logged->turn->number + verdict.turns - 1);
        if (verdict.turns > 1) out_string(out, " (with no new cards)");
    } else {
        prospects_print(out, prospects, review->player);
    }
}

static void write_saved(Out *out, const LogReview *review) {
    const Aftermath *lost = review->lost.creatures[review->player],
                    *kept = review->saving.choices->result.creatures[review->player];
    const char *joint = "";
    for (size_t at = 0; at < review->position.players[review->player].creature_count; at++) {
        if (lost[at].fate == ARB_MAGIC_SURVIVES || kept[at].fate != ARB_MAGIC_SURVIVES) continue;
        out_string(out, joint);
        write_creature(out, review, review->player, at + 1);
        joint = " and ";
    }
}

static void write_finding(Out *out, const LogReview *review) {
    static const char *const titles[] = {[ARB_MAGIC_MISSED_LETHAL] = "a missed lethal attack",
                                         [ARB_MAGIC_LOSING_BLOCK] = "blocks that lost the game",
                                         [ARB_MAGIC_LOSING_ATTACK] = "an attack that lost the game",
                                         [ARB_MAGIC_NEEDLESS_LOSS] = "a needless loss of "};
    const Choice *remedy = review_remedy(review);
    bool held_back = review->finding == ARB_MAGIC_LOSING_ATTACK &&
                     choice_attacker_count(&review->position, &review->made) == 0;
    out_format(out, "%s: %s", review_is_mistake(review) ? "Mistake" : "Not sure, but perhaps",
               held_back ? "holding back, which lost the game" : titles[review->finding]);
    if (review->finding == ARB_MAGIC_NEEDLESS_LOSS) write_saved(out, review);
    out_string(out, ". Instead, ");
    review_write_choice(out, review, remedy);
    if (review->finding == ARB_MAGIC_MISSED_LETHAL) {
        out_string(out, ": that wins, however it is blocked.");
    } else if (review->finding == ARB_MAGIC_LOSING_BLOCK) {
        out_format(out, ": that leaves you %" PRId64 " life.", remedy->result.life[review->player]);
    } else if (review->finding == ARB_MAGIC_LOSING_ATTACK) {
        out_string(out, ": the swing back is then not lethal.");
    } else {
        out_string(out, ": that does as much without the loss.");
    }
}

static void write_comparison(Out *out, const LogReview *review) {
    Prospects best = review->best.choices->prospects, played = review->played.choices->prospects;
    out_string(out, "Best: ");
    review_write_choice(out, review, review->best.choices);
    out_string(out, ", for ");
    review_write_prospects(out, review, best);
    out_string(out, " against ");
    if (!best.verdict.is_decided && !played.verdict.is_decided) {
        out_format(out, "%d%%", prospects_percent(played, review->player));
    } else {
        review_write_prospects(out, review, played);
    }
    out_char(out, '.');
}

void review_write_verdict(Out *out, const LogReview *review) {
    if (review->state == PLAY_NOT_LEGAL) {
        out_string(out, "Not judged: the board lacks whatever made this play legal.");
    } else if (review->state == BOARD_TOO_LARGE) {
        out_string(out, "Not judged: the board is too large to search.");
    } else if (review->finding != ARB_MAGIC_NO_FINDING) {
        write_finding(out, review);
    } else if (review->is_best) {
        out_string(out, "No play was found to be better: ");
        review_write_prospects(out, review, review->played.choices->prospects);
        out_char(out, '.');
    } else {
        write_comparison(out, review);
    }
}

/* Returns how many there are. */
static size_t write_unknown(Out *out, const LogReview *review, uint32_t excuse,
                            const char *opening) {
    const LoggedPosition *logged = review->logged;
    size_t count = 0;
    for (const LoggedPlace *place = logged->places; place < logged->places + logged->board->count;
         place++) {
        bool is_meant = excuse == ARB_MAGIC_UNKNOWN_ABILITY ? place->has_unknown_ability
                                                            : place->has_unknown_effect;
        if (!is_meant || ++count > MOST_NAMED) continue;
        out_string(out, count == 1 ? opening : ", ");
        logged_write_label(out, place->logged, place->name);
    }
    if (count > MOST_NAMED) out_format(out, " or %zu more", count - MOST_NAMED);
    return count;
}

static void write_unread(Out *out, const LogReview *review) {
    const char *joint = "text that is left out, of ";
    const Doubt *doubts = review->doubts.items;
    for (size_t at = 0; at < review->doubt_count; at++) {
        const Permanent *holder = position_permanent(&review->position, doubts[at].holder);
        size_t first = 0;
        while (position_permanent(&review->position, doubts[first].holder)->name != holder->name)
            first++;
        if (first < at) continue;
        out_string(out, joint);
        creature_print_label(out, holder);
        joint = ", ";
    }
}

static void write_open_mana(Out *out, const LogReview *review) {
    uint8_t seat = turn_seat(review->logged->turn, role_other(review->player));
    const LoggedPlayer *opponent = &review->logged->board->players[seat - 1];
    if (opponent->open_mana == 0) {
        out_string(out, "an ability of the opponent's that needs no mana");
    } else {
        out_format(out, "the opponent's %" PRIu32 " open mana, with %" PRIu32 " card%s in hand",
                   opponent->open_mana, opponent->hand, plural(opponent->hand));
    }
}

void review_write_excuse(Out *out, const LogReview *review, uint32_t excuse) {
    const LogTurn *turn = review->logged->turn;
    switch (excuse) {
    case ARB_MAGIC_UNKNOWN_ABILITY:
        write_unknown(out, review, excuse, "an unknown ability of ");
        break;
    case ARB_MAGIC_UNKNOWN_EFFECT:
        if (write_unknown(out, review, excuse, "an effect or a counter on ") == 0)
            out_string(out, "an effect that the board does not show");
        break;
    case ARB_MAGIC_UNREAD_TEXT: write_unread(out, review); break;
    case ARB_MAGIC_OTHER_DEFENDER:
        out_string(out, "the attack on a planeswalker or a battle");
        break;
    case ARB_MAGIC_OPEN_MANA: write_open_mana(out, review); break;
    case ARB_MAGIC_OWN_TRICK:
        out_string(out, turn->acted[turn_seat(turn, review->player) - 1]
                            ? "what you then played"
                            : "a spell or an ability that you had the mana for");
        break;
    default: out_string(out, "the game being lost in any case, without a new card");
    }
}
