#include "commands/magic/board_output.h"

#include "magic/model/keywords.h"
#include "magic/model/qualities.h"
#include "magic/notation/cards/rules_text.h"
#include "magic/notation/describe.h"

static void print_size(Out *out, const Permanent *creature) {
    out_integer(out, creature_power(creature));
    out_char(out, '/');
    out_integer(out, creature_toughness(creature));
}

void creature_print_label(Out *out, const Permanent *creature) {
    if (creature->name) {
        out_untrusted(out, text_of(creature->name));
    } else {
        print_size(out, creature);
    }
}

void creature_print_summary(Out *out, const Permanent *creature) {
    if (creature->name) {
        creature_print_label(out, creature);
        out_char(out, ' ');
    }
    print_size(out, creature);
    creature_write_attributes(out, creature, DESCRIBE_KEYWORDS, " ");
}

/* Adds what was written to the scratch buffer, and empties it. */
static void add_written(Json *json, const char *key, Out *scratch) {
    json_add_text(json, key, out_contents(scratch));
    if (json->out->status == ARB_OK) json->out->status = scratch->status;
    scratch->size = 0;
}

static void add_attribute(void *json, const char *attribute) {
    json_add_string(json, NULL, attribute);
}

static void add_group(Json *json, const char *key, const Permanent *creature, unsigned group) {
    json_open_array(json, key);
    creature_each_attribute(creature, group, add_attribute, json);
    json_close(json);
}

void creature_add_traits_json(Json *json, const Permanent *creature) {
    add_group(json, "colours", creature, DESCRIBE_COLOURS);
    add_group(json, "types", creature, DESCRIBE_TYPES);
    add_group(json, "keywords", creature, DESCRIBE_KEYWORDS);
}

static void add_creature(Json *json, const Permanent *creature, Out *scratch) {
    json_add_string(json, "name", creature->name);
    creature_print_label(scratch, creature);
    add_written(json, "label", scratch);
    json_add_integer(json, "power", creature_power(creature));
    json_add_integer(json, "toughness", creature_toughness(creature));
    creature_add_traits_json(json, creature);
    add_group(json, "condition", creature, DESCRIBE_CONDITION);
    json_add_integer(json, "worth", creature->worth);
    json_add_integer(json, "band", creature->band);
    json_add_integer(json, "blocks", creature->blocks);
    json_add_bool(json, "home", creature_is(creature, ARB_MAGIC_HOME));
    json_add_bool(json, "unmodelled", creature_is_unmodelled(creature));
}

static void add_side(Json *json, const Position *position, arb_magic_role role,
                     CardDatabase *database) {
    const Player *player = &position->players[role];
    json_open_object(json, role_player(role));
    json_add_integer(json, "life", player->life);
    json_add_integer(json, "poison", player->poison);
    json_open_array(json, "lands");
    for (uint32_t land = 1; land <= LAST_LAND; land <<= 1)
        if (player->lands & land) json_add_string(json, NULL, land_name(land));
    json_close(json);

    Out scratch = {0};
    json_open_array(json, "creatures");
    for (size_t at = 0, share = 0; at < player->creature_count; at++) {
        json_open_object(json, NULL);
        json_add_integer(json, "number", (int64_t)at + 1);
        add_creature(json, &player->creatures[at], &scratch);
        if (database) {
            creature_write(&scratch, &player->creatures[at], database);
            shares_write(&scratch, position, role, at + 1, &share);
            add_written(json, "notation", &scratch);
        }
        json_close(json);
    }
    json_close(json);
    json_close(json);
    out_free_draft(&scratch, json->out);
}

void board_add_json_with_notation(Json *json, const Position *position, CardDatabase *database) {
    json_open_object(json, "board");
    add_side(json, position, ARB_MAGIC_ATTACKING, database);
    add_side(json, position, ARB_MAGIC_DEFENDING, database);
    json_close(json);
    board_add_unmodelled_json(json, position);
}

void board_add_json(Json *json, const Position *position) {
    board_add_json_with_notation(json, position, NULL);
}

/* The lines of its card that are left out, and then such keywords that were typed on it. */
static void each_unmodelled(const Permanent *creature, AbilityFn *take, void *data) {
    Permanent card = {0};
    if (creature->name && creature->unmodelled)
        rules_text_read(creature->name, creature->unmodelled, &card, (TextListener){data, take});
    for (const Keyword *row = magic_keywords; row < magic_keywords + magic_keyword_count; row++)
        if (!keyword_modelled(row) && keyword_amount(row, creature) > keyword_amount(row, &card))
            take(data, text_of(row->name));
}

static bool same_omissions(const Permanent *one, const Permanent *other) {
    return one->name == other->name && one->unmodelled == other->unmodelled &&
           !((one->keywords ^ other->keywords) & UNMODELLED_KEYWORDS) &&
           (one->name || (creature_power(one) == creature_power(other) &&
                          creature_toughness(one) == creature_toughness(other)));
}

static size_t board_size(const Position *position) {
    return position->players[0].creature_count + position->players[1].creature_count;
}

static const Permanent *board_creature(const Position *position, size_t at) {
    size_t attackers = position->players[0].creature_count;
    return at < attackers ? &position->players[0].creatures[at]
                          : &position->players[1].creatures[at - attackers];
}

/* The next creature from *at on that needs a note of its own, or NULL. */
static const Permanent *next_unmodelled(const Position *position, size_t *at) {
    while (*at < board_size(position)) {
        size_t earlier = (*at)++;
        const Permanent *creature = board_creature(position, earlier);
        if (!creature_is_unmodelled(creature)) continue;
        while (earlier > 0 && !same_omissions(board_creature(position, earlier - 1), creature))
            earlier--;
        if (earlier == 0) return creature;
    }
    return NULL;
}

static void add_ability(void *json, Text ability) { json_add_text(json, NULL, ability); }

void board_add_unmodelled_json(Json *json, const Position *position) {
    Out scratch = {0};
    json_open_array(json, "unmodelled");
    size_t at = 0;
    for (const Permanent *creature; (creature = next_unmodelled(position, &at));) {
        json_open_object(json, NULL);
        creature_print_label(&scratch, creature);
        add_written(json, "name", &scratch);
        json_open_array(json, "text");
        each_unmodelled(creature, add_ability, json);
        json_close(json);
        json_close(json);
    }
    json_close(json);
    out_free_draft(&scratch, json->out);
}

static void print_ability(void *out, Text ability) {
    out_string(out, " \"");
    out_untrusted(out, ability);
    out_char(out, '"');
}

void board_print_unmodelled(Out *out, const Position *position) {
    size_t at = 0;
    for (const Permanent *creature; (creature = next_unmodelled(position, &at));) {
        out_style(out, STYLE_YELLOW);
        out_string(out, "Not modelled, on ");
        creature_print_label(out, creature);
        out_char(out, ':');
        out_style(out, STYLE_PLAIN);
        each_unmodelled(creature, print_ability, out);
        out_char(out, '\n');
    }
}
