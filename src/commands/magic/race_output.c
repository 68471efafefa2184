#include "commands/magic/race_output.h"

#include "commands/magic/board_output.h"
#include "commands/magic/play_output.h"
#include "commands/magic/result_output.h"
#include "commands/magic/story.h"
#include "magic/notation/describe.h"

#include <inttypes.h>

/* Creatures are numbered anew in each turn, so a line names them in place of that. */
typedef struct {
    Out *out;
    const RaceTurn *turn;
    const Position *cast;
    const char *owners[PLAYER_COUNT]; /* by role */
} Teller;

static bool look_alike(const Permanent *one, const Permanent *other) {
    if (one->name || other->name) return one->name == other->name;
    return creature_power(one) == creature_power(other) &&
           creature_toughness(one) == creature_toughness(other);
}

/* With its keywords, if another has the same label and other traits. */
static void print_name(const Teller *teller, arb_magic_role role, size_t at) {
    const Player *player = &teller->cast->players[role];
    const Permanent *creature = &player->creatures[at];
    bool is_ambiguous = false;
    for (const Permanent *other = player->creatures;
         other < player->creatures + player->creature_count; other++)
        is_ambiguous |= look_alike(creature, other) && traits_compare(creature, other) != 0;
    if (!is_ambiguous) {
        creature_print_label(teller->out, creature);
        return;
    }
    out_char(teller->out, '(');
    creature_print_summary(teller->out, creature);
    out_char(teller->out, ')');
}

typedef bool PickFn(const Teller *teller, arb_magic_role role, size_t at, uint32_t attacker);

/* Lists the creatures that are picked after `opening`, and returns whether there was any. */
static bool print_picked(const Teller *teller, const char *opening, const char *owner,
                         arb_magic_role role, PickFn *picks, uint32_t attacker) {
    const Player *player = &teller->cast->players[role];
    bool any = false;
    for (size_t at = 0, end; at < player->creature_count; at = end) {
        end = at + 1;
        if (!picks(teller, role, at, attacker)) continue;
        while (end < player->creature_count && picks(teller, role, end, attacker) &&
               look_alike(&player->creatures[at], &player->creatures[end]) &&
               traits_compare(&player->creatures[at], &player->creatures[end]) == 0)
            end++;
        out_string(teller->out, any ? ", " : opening);
        if (!any && owner) out_format(teller->out, "%s ", owner);
        if (end - at > 1) out_format(teller->out, "%zux ", end - at);
        print_name(teller, role, at);
        any = true;
    }
    return any;
}

static bool has_event(const Teller *teller, EventKind kind, size_t at, uint32_t target) {
    const Result *result = &teller->turn->choice.result;
    for (const Event *event = result->events; event && event < result->events + result->event_count;
         event++)
        if (event->kind == kind && event->creature == at + 1 && event->target == target)
            return true;
    return false;
}

static bool attacks(const Teller *teller, arb_magic_role role, size_t at, uint32_t attacker) {
    const RaceTurn *turn = teller->turn;
    (void)attacker;
    return at < turn->start.players[role].creature_count ? turn->choice.attacks[at]
                                                         : has_event(teller, EVENT_ATTACKS, at, 0);
}

static bool blocks(const Teller *teller, arb_magic_role role, size_t at, uint32_t attacker) {
    const Choice *choice = &teller->turn->choice;
    for (size_t more = 0; more < choice->more_block_count; more++)
        if (choice->more_blocks[more].blocker == at + 1 &&
            choice->more_blocks[more].attacker == attacker)
            return true;
    return at < teller->turn->start.players[role].creature_count && choice->blocks[at] == attacker;
}

static bool is_lost(const Teller *teller, arb_magic_role role, size_t at, uint32_t attacker) {
    (void)attacker;
    return teller->turn->choice.result.creatures[role][at].fate == ARB_MAGIC_DIES;
}

static bool returns(const Teller *teller, arb_magic_role role, size_t at, uint32_t attacker) {
    (void)attacker;
    return teller->turn->choice.result.creatures[role][at].fate == ARB_MAGIC_RETURNS;
}

static void print_blocks(const Teller *teller) {
    bool any = false;
    for (uint32_t attacker = 1; attacker <= teller->cast->players->creature_count; attacker++) {
        if (!print_picked(teller, any ? "; " : "  Blocks: ", NULL, ARB_MAGIC_DEFENDING, blocks,
                          attacker))
            continue;
        out_string(teller->out, " on ");
        print_name(teller, ARB_MAGIC_ATTACKING, attacker - 1);
        any = true;
    }
    if (any) out_string(teller->out, ".\n");
}

static void print_fates(const Teller *teller, const char *heading, PickFn *picks) {
    bool any = false;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++)
        any |= print_picked(teller, any ? "; " : heading, teller->owners[role], role, picks, 0);
    if (any) out_string(teller->out, ".\n");
}

static void print_total(const Teller *teller, arb_magic_role role, const char *unit, int64_t before,
                        int64_t after) {
    const char *owner = teller->owners[role];
    if (before != after)
        out_format(teller->out, "  %c%s %s goes from %" PRId64 " to %" PRId64 ".\n", *owner & ~0x20,
                   owner + 1, unit, before, after);
}

static void print_totals(const Teller *teller) {
    const Player *players = teller->turn->start.players;
    const Result *result = &teller->turn->choice.result;
    print_total(teller, ARB_MAGIC_ATTACKING, "life", players[0].life, result->life[0]);
    print_total(teller, ARB_MAGIC_ATTACKING, "poison", players[0].poison, result->attacker_poison);
    print_total(teller, ARB_MAGIC_DEFENDING, "life", players[1].life, result->life[1]);
    print_total(teller, ARB_MAGIC_DEFENDING, "poison", players[1].poison, result->poison);
    if (result->loss == ARB_MAGIC_LOSS_BY_COMMANDER)
        out_string(teller->out, "  A commander's damage reaches 21.\n");
}

static void print_turn(Out *out, const RaceTurn *turn, uint32_t number, LineTelling telling) {
    const Result *result = &turn->choice.result;
    size_t player = (number + 1) % 2;
    Teller teller = {out,
                     turn,
                     result_cast(&turn->start, result),
                     {telling.owners[player], telling.owners[1 - player]}};
    out_format(out, "Turn %" PRIu32 ", %s attack: ", number, *teller.owners);
    if (!print_picked(&teller, "", NULL, ARB_MAGIC_ATTACKING, attacks, 0)) out_string(out, "none");
    out_string(out, ".\n");
    plays_print(out, &turn->start, result, (PlayRange){BEFORE_BLOCKS, "  ", teller.owners});
    print_blocks(&teller);
    plays_print(out, &turn->start, result, (PlayRange){AFTER_BLOCKS, "  ", teller.owners});
    print_fates(&teller, "  Lost: ", is_lost);
    print_fates(&teller, "  Dead, and back again: ", returns);
    print_totals(&teller);
}

void line_print(Out *out, const Race *race, LineTelling telling) {
    for (uint32_t at = 0; at < race->line_length; at++) {
        const RaceTurn *turn = &race->line[at];
        print_turn(out, turn, telling.first_turn + at, telling);
        if (!telling.explain || turn->choice.result.event_count == 0) continue;
        out_char(out, '\n');
        story_print(out, &turn->start, &turn->choice.result);
        if (at + 1 < race->line_length) out_char(out, '\n');
    }
}

void line_add_json(Json *json, const Race *race, LineTelling telling) {
    Out text = {0};
    json_open_array(json, "line");
    for (uint32_t at = 0; at < race->line_length; at++) {
        const RaceTurn *turn = &race->line[at];
        uint32_t number = telling.first_turn + at;
        json_open_object(json, NULL);
        json_add_integer(json, "turn", number);
        json_add_integer(json, "player", 2 - number % 2);
        print_turn(&text, turn, number, telling);
        json_add_written(json, "text", &text);
        choice_add_json(json, &turn->start, &turn->choice);
        if (telling.explain) story_add_json(json, &turn->start, &turn->choice.result);
        board_add_json(json, &turn->start);
        json_close(json);
    }
    json_close(json);
    out_free_draft(&text, json->out);
}

void race_print_doubt(Out *out, const Race *race) {
    out_style(out, STYLE_YELLOW);
    if (race->is_assumed) {
        out_string(
            out,
            "Not proven: in later turns no band is formed, and a Vehicle with no crew cost attacks "
            "for nothing and never blocks.");
    } else if (race->verdict.is_decided || race->verdict.turns == race->horizon) {
        out_string(out, "Not proven: the search ran out of budget or of room.");
    } else {
        out_format(out,
                   "Not proven%s: the search ran out of budget or of room after %" PRIu32
                   " of %" PRIu32 " turns.",
                   race->verdict.turns > 0 ? " further" : "", race->verdict.turns, race->horizon);
    }
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}
