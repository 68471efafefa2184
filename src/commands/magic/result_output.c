#include "commands/magic/result_output.h"

#include "commands/magic/play_output.h"
#include "commands/magic/story.h"

#include <inttypes.h>

const Option keep_life_option = {
    .name = "keep-life", .value = "N", .help = "count falling below N life as losing"};

arb_status keep_life_read(const Request *request, AdviceOptions *options, Refusal *error) {
    int64_t life = 0;
    TRY(request_integer(request, &keep_life_option, 0, INT32_MAX, &life, error));
    options->keep_life = (int32_t)life;
    return ARB_OK;
}

void score_print(Out *out, Score score) {
    if (score.lethal) {
        out_string(out, "lethal");
    } else if (score_ends_attacker(score)) {
        out_string(out, score_is_draw(score) ? "a draw" : "the attacker loses");
    } else {
        out_format(out, "material %s%" PRId64 ", life %s%" PRId64, score.material > 0 ? "+" : "",
                   score.material, score.life > 0 ? "+" : "", score.life);
    }
}

void score_add_json(Json *json, const char *key, Score score) {
    json_open_object(json, key);
    json_add_bool(json, "lethal", score.lethal);
    json_add_integer(json, "material", score_ends_attacker(score) ? 0 : score.material);
    json_add_integer(json, "life", score.life);
    if (score_ends_attacker(score)) json_add_bool(json, "attacker_loses", true);
    json_close(json);
}

static void print_change(Out *out, int64_t before, int64_t after, const char *unit) {
    if (before == after) {
        out_format(out, "stays at %" PRId64 " %s", after, unit);
    } else {
        out_format(out, "goes from %" PRId64 " to %" PRId64 " %s", before, after, unit);
    }
}

static void print_players(Out *out, const Position *position, const Result *result) {
    static const char *const losses[] = {"", ", and loses", ", and loses to poison",
                                         ", and loses to commander damage",
                                         ", and falls below the life to keep"};
    const Player *players = position->players;
    out_style(out, result->score.lethal ? STYLE_RED : STYLE_BOLD);
    out_string(out, "The defender ");
    const Player *defender = &players[ARB_MAGIC_DEFENDING];
    bool poisoned = result->poison != defender->poison;
    if (!poisoned || result->life[ARB_MAGIC_DEFENDING] != defender->life) {
        print_change(out, defender->life, result->life[ARB_MAGIC_DEFENDING], "life");
        if (poisoned) out_string(out, result->score.lethal ? ", " : " and ");
    }
    if (poisoned) print_change(out, defender->poison, result->poison, "poison");
    out_format(out, "%s.", losses[result->loss]);
    out_style(out, STYLE_PLAIN);
    if (result->life[ARB_MAGIC_ATTACKING] != players[ARB_MAGIC_ATTACKING].life) {
        out_string(out, "\nThe attacking player ");
        print_change(out, players[ARB_MAGIC_ATTACKING].life, result->life[ARB_MAGIC_ATTACKING],
                     score_ends_attacker(result->score) ? "life, and loses." : "life.");
    }
    if (result->attacker_poison != players[ARB_MAGIC_ATTACKING].poison) {
        out_string(out, "\nThe attacking player ");
        print_change(out, players[ARB_MAGIC_ATTACKING].poison, result->attacker_poison, "poison.");
    }
    out_char(out, '\n');
}

/* As arb_magic_fate, with the other ways of leaving the battlefield. */
typedef enum { END_SURVIVES, END_DIES, END_RETURNS, END_EXILED, END_BOUNCED } End;

static End end_of(const Aftermath *creature) {
    if (creature->fate != ARB_MAGIC_DIES || zone_is_after_death(creature->zone))
        return (End)creature->fate;
    return creature->zone == ZONE_EXILE ? END_EXILED : END_BOUNCED;
}

static bool print_fate(Out *out, const Position *position, const Result *result, End fate,
                       const char *heading) {
    bool any = false;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const Aftermath *creatures = result->creatures[role];
        for (size_t at = 0, end; at < position->players[role].creature_count; at = end) {
            end = at + 1;
            if (end_of(&creatures[at]) != fate) continue;
            while (end < position->players[role].creature_count &&
                   end_of(&creatures[end]) == fate && story_same_label(position, role, end + 1))
                end++;
            out_string(out, any ? ", " : heading);
            story_print_creatures(out, position, role, at + 1, end - at);
            any = true;
        }
    }
    if (any) out_string(out, ".\n");
    return any;
}

static bool has_new_card(const Position *position, const Position *cast) {
    for (size_t role = 0; role < PLAYER_COUNT; role++)
        for (size_t at = position->players[role].creature_count;
             at < cast->players[role].creature_count; at++)
            if (!creature_is(&cast->players[role].creatures[at], ARB_MAGIC_TOKEN)) return true;
    return false;
}

static void print_tokens(Out *out, const Position *position, const Position *cast) {
    const char *joint = has_new_card(position, cast) ? "New creatures: " : "New tokens: ";
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        size_t count = cast->players[role].creature_count;
        for (size_t at = position->players[role].creature_count, end; at < count; at = end) {
            for (end = at + 1; end < count && story_same_label(cast, role, end + 1);) end++;
            out_string(out, joint);
            story_print_creatures(out, cast, role, at + 1, end - at);
            joint = ", ";
        }
    }
    if (*joint == ',') out_string(out, ".\n");
}

void result_print(Out *out, const Position *position, const Result *result) {
    print_players(out, position, result);
    const Position *cast = result_cast(position, result);
    bool dead = print_fate(out, cast, result, END_DIES, "Dead: ");
    bool back = print_fate(out, cast, result, END_RETURNS, "Dead, and back again: ");
    if (!dead && !back) out_string(out, "No creature dies.\n");
    print_fate(out, cast, result, END_EXILED, "Exiled: ");
    print_fate(out, cast, result, END_BOUNCED, "Sent back: ");
    print_tokens(out, position, cast);
    out_string(out, "Score for the attacker: ");
    score_print(out, result->score);
    out_string(out, ".\n");
}

static void add_numbers(Json *json, const char *key, const Position *position, const Result *result,
                        arb_magic_role role, End least, End most) {
    json_open_array(json, key);
    for (size_t at = 0; at < position->players[role].creature_count; at++)
        if (end_of(&result->creatures[role][at]) >= least &&
            end_of(&result->creatures[role][at]) <= most)
            json_add_integer(json, NULL, (int64_t)at + 1);
    json_close(json);
}

/* `fate` was released with three values, so the other ways of leaving have a key of their own. */
static void add_fate(Json *json, const Aftermath *creature) {
    static const char *const ends[] = {"survives", "dies", "returns", "exiled", "bounced"};
    End end = end_of(creature);
    json_add_string(json, "fate", ends[end < END_EXILED ? end : END_SURVIVES]);
    if (end >= END_EXILED) json_add_string(json, "left", ends[end]);
}

static void add_tokens(Json *json, const Position *position, const Result *result) {
    json_open_array(json, "tokens");
    for (Reference at = {0}; position_next(result->cast, &at);) {
        const Permanent *token = position_permanent(result->cast, at);
        if (at.number <= position->players[at.role].creature_count ||
            at.number >= FIRST_NONCREATURE)
            continue;
        json_open_object(json, NULL);
        json_add_string(json, "side", role_player(at.role));
        json_add_integer(json, "number", at.number);
        json_add_string(json, "name", token->name);
        json_add_integer(json, "power", token->own->power);
        json_add_integer(json, "toughness", token->own->toughness);
        json_add_bool(json, "attacks",
                      at.role == ARB_MAGIC_ATTACKING && !creature_is(token, ARB_MAGIC_HOME));
        add_fate(json, &result->creatures[at.role][at.number - 1]);
        json_close(json);
    }
    json_close(json);
}

static void add_aftermath(Json *json, const char *key, const Aftermath *creatures, size_t count) {
    json_open_array(json, key);
    for (const Aftermath *creature = creatures; creature < creatures + count; creature++) {
        json_open_object(json, NULL);
        add_fate(json, creature);
        json_add_integer(json, "damage", creature->damage);
        json_add_integer(json, "counters", creature->counters);
        json_add_integer(json, "shields", creature->shields);
        json_add_integer(json, "player_damage", creature->player_damage);
        json_close(json);
    }
    json_close(json);
}

void result_add_json(Json *json, const Position *position, const Result *result) {
    static const char *const losses[] = {NULL, "life", "poison", "commander", "keep-life"};
    add_numbers(json, "attackers_dead", position, result, ARB_MAGIC_ATTACKING, END_DIES,
                END_RETURNS);
    add_numbers(json, "blockers_dead", position, result, ARB_MAGIC_DEFENDING, END_DIES,
                END_RETURNS);
    add_numbers(json, "attackers_returned", position, result, ARB_MAGIC_ATTACKING, END_RETURNS,
                END_RETURNS);
    add_numbers(json, "blockers_returned", position, result, ARB_MAGIC_DEFENDING, END_RETURNS,
                END_RETURNS);
    if (!position_is_plain(position)) {
        add_numbers(json, "attackers_removed", position, result, ARB_MAGIC_ATTACKING, END_EXILED,
                    END_BOUNCED);
        add_numbers(json, "blockers_removed", position, result, ARB_MAGIC_DEFENDING, END_EXILED,
                    END_BOUNCED);
        json_add_integer(json, "attacker_poison", result->attacker_poison);
    }
    if (result->cast) add_tokens(json, position, result);
    plays_add_json(json, position, result);
    json_add_integer(json, "attacker_life", result->life[ARB_MAGIC_ATTACKING]);
    json_add_integer(json, "defender_life", result->life[ARB_MAGIC_DEFENDING]);
    json_add_integer(json, "defender_poison", result->poison);
    json_add_string(json, "loss", losses[result->loss]);
    score_add_json(json, "score", result->score);
    add_aftermath(json, "attackers_after", result->creatures[0],
                  position->players[0].creature_count);
    add_aftermath(json, "blockers_after", result->creatures[1],
                  position->players[1].creature_count);
}

void choice_add_blocks_json(Json *json, const Position *position, const Choice *choice) {
    json_open_array(json, "blocks");
    for (size_t at = 0; at < position->players[ARB_MAGIC_DEFENDING].creature_count; at++)
        json_add_integer(json, NULL, choice->blocks[at]);
    json_close(json);
    if (choice->more_block_count == 0) return;
    json_open_array(json, "more_blocks");
    for (size_t at = 0; at < choice->more_block_count; at++) {
        json_open_object(json, NULL);
        json_add_integer(json, "blocker", choice->more_blocks[at].blocker);
        json_add_integer(json, "attacker", choice->more_blocks[at].attacker);
        json_close(json);
    }
    json_close(json);
}

void choice_add_json(Json *json, const Position *position, const Choice *choice) {
    json_open_array(json, "attackers");
    for (size_t at = 0; at < position->players[ARB_MAGIC_ATTACKING].creature_count; at++)
        if (choice->attacks[at]) json_add_integer(json, NULL, (int64_t)at + 1);
    json_close(json);
    choice_add_blocks_json(json, position, choice);
    if (!position_is_plain(position)) story_add_opening_json(json, position, &choice->result);
    result_add_json(json, position, &choice->result);
}

void choice_print_attackers(Out *out, const Position *position, const Choice *choice) {
    size_t count = position->players[ARB_MAGIC_ATTACKING].creature_count;
    bool any = false;
    for (size_t at = 0, end; at < count; at = end) {
        end = at + 1;
        if (!choice->attacks[at]) continue;
        while (end < count && choice->attacks[end] &&
               story_same_label(position, ARB_MAGIC_ATTACKING, end + 1))
            end++;
        out_string(out, any ? ", " : "Attack with ");
        story_print_creatures(out, position, ARB_MAGIC_ATTACKING, at + 1, end - at);
        any = true;
    }
    if (result_has_token_attack(position, &choice->result)) {
        out_string(out, any ? ", and with what is made at the beginning of combat"
                            : "Attack only with what is made at the beginning of combat");
        any = true;
    }
    out_string(out, any ? ".\n" : "Do not attack.\n");
}
