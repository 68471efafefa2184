#include "commands/magic/review_words.h"

#include "commands/magic/ahead_output.h"
#include "commands/magic/board_output.h"
#include "magic/notation/log/board_text.h"
#include "magic/search/review/excuses.h"

#include <inttypes.h>

enum { MOST_NAMED = 4 };

static void write_creature(Out *out, const LogReview *review, arb_magic_role role, size_t number) {
    const LoggedPlace *place = logged_creature(review->logged, role, number);
    if (place) logged_write_label(out, place->logged, place->name);
    if (!place) out_string(out, "a new token");
}

static void write_attack(Out *out, const LogReview *review, const Choice *choice) {
    const char *joint =
        review->excuses & ARB_MAGIC_OTHER_DEFENDER ? "attack the player with " : "attack with ";
    for (size_t at = 0; at < review->position.players[ARB_MAGIC_ATTACKING].creature_count; at++) {
        if (!choice->attacks[at]) continue;
        out_string(out, joint);
        write_creature(out, review, ARB_MAGIC_ATTACKING, at + 1);
        joint = ", ";
    }
    if (choice_attacker_count(&review->position, choice) == 0) out_string(out, "do not attack");
}

/* Returns whether it has any. */
static bool write_blockers(Out *out, const LogReview *review, const Choice *choice,
                           uint32_t attacker, const char *opening) {
    size_t count = review->position.players[ARB_MAGIC_DEFENDING].creature_count, written = 0;
    for (size_t at = 0; at < count + choice->more_block_count; at++) {
        MoreBlock block = at < count ? (MoreBlock){(uint32_t)at + 1, choice->blocks[at]}
                                     : choice->more_blocks[at - count];
        if (block.attacker != attacker) continue;
        if (written++ == 0) {
            out_string(out, opening);
            write_creature(out, review, ARB_MAGIC_ATTACKING, attacker);
        }
        out_string(out, written == 1 ? " with " : " and ");
        write_creature(out, review, ARB_MAGIC_DEFENDING, block.blocker);
    }
    return written > 0;
}

static void write_blocks(Out *out, const LogReview *review, const Choice *choice) {
    const char *joint = "block ";
    const Position *cast = result_cast(&review->position, &choice->result);
    for (uint32_t at = 0; at < cast->players[ARB_MAGIC_ATTACKING].creature_count; at++)
        if (write_blockers(out, review, choice, at + 1, joint)) joint = ", and ";
    if (choice_blocker_count(&review->position, choice) == 0) out_string(out, "do not block");
}

/* The spells and abilities that the player's line needs. */
static void write_tricks(Out *out, const LogReview *review, const Result *result) {
    const Position *cast = result_cast(&review->position, result);
    const char *joint = ", and play ";
    Play play;
    Reference last = {0};
    for (size_t at = 0; review_next_own_play(review, result, &at, &play);) {
        if (references_match(play.source, last)) continue;
        last = play.source;
        out_string(out, joint);
        if (!creature_is(position_permanent(cast, last), STATE_IN_HAND))
            out_string(out, "the ability of ");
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
    const char *joint = "";
    for (size_t at = 0; at < review->position.players[review->player].creature_count; at++) {
        if (!review_saves(review, at + 1)) continue;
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
    const char *title = titles[review->finding];
    if (review->finding == ARB_MAGIC_LOSING_ATTACK &&
        choice_attacker_count(&review->position, &review->made) == 0)
        title = "holding back, which lost the game";
    if (review->finding == ARB_MAGIC_LOSING_BLOCK && review->held_trick)
        title = "keeping a trick, which lost the game";
    out_format(out, "%s: %s", review_is_mistake(review) ? "Mistake" : "Not sure, but perhaps",
               title);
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
        out_string(out, "No play was found to be clearly better: ");
        review_write_prospects(out, review, review->played.choices->prospects);
        if (review->excuses & EXCUSES_OF_BOARD) out_string(out, ", on a board that is not whole");
        out_string(out, review->went_otherwise ? ". The game went otherwise." : ".");
    } else if (review->was_won) {
        out_string(out, "You won in this turn.");
    } else {
        write_comparison(out, review);
    }
}

static bool is_cause(const LogReview *review, const LoggedPlace *place, uint32_t excuse) {
    if (excuse == ARB_MAGIC_UNKNOWN_ABILITY) return place->has_unknown_ability;
    if (excuse == ARB_MAGIC_OTHER_GAIN) return place_may_repay_loss(review, place);
    return place->has_unknown_effect || place_may_revert(review, place);
}

/* Returns how many there are. */
static size_t write_causes(Out *out, const LogReview *review, uint32_t excuse,
                           const char *opening) {
    const LoggedPosition *logged = review->logged;
    size_t count = 0;
    for (const LoggedPlace *place = logged->places; place < logged->places + logged->board->count;
         place++) {
        if (!is_cause(review, place, excuse) || ++count > MOST_NAMED) continue;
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
    if (opponent->open_mana == 0 || (!opponent->has_trick && !opponent->hand)) {
        out_string(out, "an ability of the opponent's");
    } else {
        out_format(out, "the opponent's %" PRIu32 " open mana, with %" PRIu32 " card%s in hand",
                   opponent->open_mana, opponent->hand, plural(opponent->hand));
    }
}

static void write_own_trick(Out *out, const LogReview *review) {
    const LogTurn *turn = review->logged->turn;
    const LoggedPlace *instant = instant_to_hope_for(review->logged);
    if (turn->acted[turn_seat(turn, review->player) - 1]) {
        out_string(out, "what you then played");
    } else if (instant) {
        out_untrusted(out, text_of(instant->name ? instant->name : "an instant"));
        out_string(out, " in your hand");
    } else {
        out_string(out, "a spell, a land or an ability that you could still play");
    }
}

void review_write_excuse(Out *out, const LogReview *review, uint32_t excuse) {
    switch (excuse) {
    case ARB_MAGIC_UNKNOWN_ABILITY:
        write_causes(out, review, excuse, "an unknown ability of ");
        break;
    case ARB_MAGIC_UNKNOWN_EFFECT:
        if (write_causes(out, review, excuse, "an effect or a counter on ") == 0)
            out_string(out, "an effect that the board does not show");
        break;
    case ARB_MAGIC_UNREAD_TEXT: write_unread(out, review); break;
    case ARB_MAGIC_OTHER_DEFENDER:
        out_string(out, "the attack on a planeswalker or a battle");
        break;
    case ARB_MAGIC_OPEN_MANA: write_open_mana(out, review); break;
    case ARB_MAGIC_OWN_TRICK: write_own_trick(out, review); break;
    case ARB_MAGIC_OTHER_GAIN: write_causes(out, review, excuse, "a gain from the text of "); break;
    default: out_string(out, "the game being lost in any case, without a new card");
    }
}
