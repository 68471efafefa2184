#include "magic/notation/log/board_text.h"

#include "magic/model/creature_types.h"
#include "magic/model/worth.h"
#include "magic/notation/describe.h"

#include <inttypes.h>

Permanent logged_traits(const Logged *logged) {
    Permanent traits = {.keywords = logged->keywords,
                        .power = logged->power,
                        .toughness = logged->toughness,
                        .qualities = logged->qualities,
                        .protection = logged->protection,
                        .land_types = logged->land_types,
                        .rules = logged->rules};
    for (size_t at = 0; at < LOGGED_TYPE_LIMIT && logged->types[at]; at++) {
        size_t type = logged->types[at] - 1U;
        traits.types[type / 64] |= UINT64_C(1) << type % 64;
    }
    return traits;
}

static const char *noncreature_words(const Logged *logged) {
    if (logged_is(logged, LOGGED_PLANESWALKER)) return "a planeswalker";
    if (logged->qualities & ARB_MAGIC_LAND) return "a land";
    if (logged->qualities & ARB_MAGIC_ARTIFACT)
        return logged->bearer ? "an Equipment" : "an artifact";
    if (logged->qualities & ARB_MAGIC_ENCHANTMENT)
        return logged->bearer ? "an Aura" : "an enchantment";
    return "a permanent";
}

void logged_write_label(Out *out, const Logged *logged, const char *name) {
    if (name) out_untrusted(out, text_of(name));
    if (!logged_is(logged, LOGGED_CREATURE)) {
        if (!name) out_string(out, noncreature_words(logged));
        return;
    }
    if (name) out_char(out, ' ');
    if (logged_is(logged, LOGGED_FACE_DOWN)) out_string(out, "face-down ");
    for (size_t at = 0; !name && at < LOGGED_TYPE_LIMIT && logged->types[at]; at++)
        out_format(out, "%s ", magic_types[logged->types[at] - 1]);
    out_format(out, "%" PRId32 "/%" PRId32, logged->power, logged->toughness);
}

/* One side, while it is written. */
typedef struct {
    const BoardDraft *draft;
    const LoggedPosition *logged;
    Out *out;
    arb_magic_role role;
    uint8_t seat;
    bool is_final;
} Side;

static const BoardLine *line_of(const Side *side, const LoggedPlace *place) {
    return &side->draft->lines[place - side->logged->places];
}

static const LoggedPlace *next_place(const Side *side, const LoggedPlace *place) {
    const LoggedPlace *end = side->logged->places + side->logged->board->count;
    for (place = place ? place + 1 : side->logged->places; place < end; place++)
        if (place->logged->seat == side->seat) return place;
    return NULL;
}

static bool is_counted_land(const Side *side, const LoggedPlace *place) {
    return place->logged->qualities & ARB_MAGIC_LAND && !place->number &&
           !line_of(side, place)->card;
}

static void write_lands(const Side *side) {
    uint32_t counts[LAND_KIND_COUNT] = {0};
    for (const LoggedPlace *place = NULL; (place = next_place(side, place));)
        if (is_counted_land(side, place))
            counts[__builtin_ctz(place->logged->land_types | ARB_MAGIC_NONBASIC_LAND)]++;
    const char *joint = ", lands ";
    for (size_t kind = 0; kind < LAND_KIND_COUNT; kind++) {
        if (counts[kind] == 0) continue;
        out_format(side->out, "%s%" PRIu32 " %s", joint, counts[kind],
                   magic_kinds_of_land[kind].name);
        joint = ", ";
    }
}

static void write_mana(const Side *side) {
    size_t sources = 0;
    out_string(side->out, "  mana:");
    for (const LoggedPlace *place = NULL; (place = next_place(side, place));) {
        char joint = ' ';
        if (!place->logged->mana || ++sources > MANA_LIMIT) continue;
        for (size_t bit = 0; MANA_LETTERS[bit]; bit++) {
            if (!(place->logged->mana >> bit & 1)) continue;
            out_format(side->out, "%c%c", joint, MANA_LETTERS[bit]);
            joint = '/';
        }
    }
    out_string(side->out, sources ? "\n" : " 0\n");
}

static void write_player(const Side *side) {
    const BoardDraft *draft = side->draft;
    const LoggedPlayer *player = &side->logged->board->players[side->seat - 1];
    bool attacks = side->role == ARB_MAGIC_ATTACKING;
    Out *out = side->out;
    out_format(out, "%s: life %" PRId32, attacks ? "Attackers" : "Blockers", player->life);
    if (player->poison) out_format(out, ", poison %" PRId32, player->poison);
    write_lands(side);
    out_char(out, '\n');
    if (!draft->has_cards) return;
    if (attacks && draft->step == ARB_MAGIC_BEFORE_BLOCKS) out_string(out, "  after triggers\n");
    if (attacks && draft->step == ARB_MAGIC_BEFORE_ATTACK &&
        side->logged->turn->is_past_beginning && draft->has_beginning_triggers)
        out_string(out, "  after beginning of combat\n");
    if (draft->facts[side->role] & GIVES_HAND)
        out_format(out, "  fact %" PRIu32 " " HAND_FACT "\n", player->hand);
    if (draft->facts[side->role] & GIVES_GRAVEYARD)
        out_format(out, "  fact %" PRIu32 " " GRAVEYARD_FACT "\n", player->graveyard);
    write_mana(side);
}

static void write_attachments(const Side *side, const LoggedPlace *bearer) {
    const LoggedPosition *logged = side->logged;
    for (const LoggedPlace *place = logged->places; place < logged->places + logged->board->count;
         place++) {
        if (place->logged->bearer != bearer->logged->id || !line_of(side, place)->card) continue;
        out_string(side->out, place->logged->seat == side->seat ? ", with " : ", with opponent's ");
        out_untrusted(side->out, text_of(place->name));
    }
}

/* The number of an attacker that is still in the attack, or 0. */
static uint32_t attacker_number(const Side *side, uint32_t id) {
    const LoggedPlace *place = logged_place(side->logged, id);
    bool attacks = place && place->logged->seat != side->seat &&
                   !creature_is(&line_of(side, place)->typed, ARB_MAGIC_HOME);
    return attacks ? place->number : 0;
}

static void write_blocks(const Side *side, const Logged *blocker) {
    if (side->draft->step == ARB_MAGIC_BEFORE_DAMAGE && !logged_is(blocker, LOGGED_BLOCKING))
        return;
    for (const Link *link = NULL;
         (link = turn_next_link(side->logged->turn, LINK_BLOCKS, blocker->id, link));)
        if (attacker_number(side, link->to))
            out_format(side->out, ", blocks %" PRIu32, attacker_number(side, link->to));
}

/* Damage that was prevented or changed does not add up to the power, and so shows no division. */
static bool shows_division(const Side *side, const Logged *attacker, LinkKind step) {
    int64_t sum = 0;
    for (const Link *link = NULL;
         (link = turn_next_link(side->logged->turn, step, attacker->id, link));) {
        const LoggedPlace *target = logged_place(side->logged, link->to);
        if (link->amount < 0 || (link->to != other_seat(side->seat) && !(target && target->number)))
            return false;
        sum += link->amount;
    }
    return sum > 0 && sum == attacker->power;
}

static bool has_choice_of_division(const Side *side, const Logged *attacker) {
    size_t blockers = 0;
    for (size_t at = 0; at < side->logged->board->count; at++) {
        const Logged *blocker = &side->logged->board->cards[at];
        blockers += logged_is(blocker, LOGGED_BLOCKING) &&
                    turn_has_link(side->logged->turn, LINK_BLOCKS, blocker->id, attacker->id);
    }
    return blockers > 1 || (blockers == 1 && attacker->keywords & ARB_MAGIC_BIT(ARB_MAGIC_TRAMPLE));
}

static void write_division(const Side *side, const Logged *attacker) {
    const LogTurn *turn = side->logged->turn;
    if (!turn->damage_is_plain || !has_choice_of_division(side, attacker)) return;
    const char *opening = "";
    for (LinkKind step = LINK_FIRST_DAMAGE; step <= LINK_SECOND_DAMAGE; step++) {
        if (!turn_next_link(turn, step, attacker->id, NULL)) continue;
        if (!shows_division(side, attacker, step)) return;
        for (const Link *link = NULL; (link = turn_next_link(turn, step, attacker->id, link));) {
            const LoggedPlace *target = logged_place(side->logged, link->to);
            out_format(side->out, ", %sassigns %" PRId32 " to ", opening, link->amount);
            if (target) out_integer(side->out, target->number);
            if (!target) out_string(side->out, "player");
        }
        opening = "then ";
    }
}

/* What the line itself does not say. */
static void write_comment(const Side *side, const LoggedPlace *place, const char *joint) {
    if (!line_of(side, place)->card && (place->name || !place->number)) {
        out_string(side->out, joint);
        logged_write_label(side->out, place->logged, place->name);
        joint = "; ";
    }
    if (place->has_unknown_ability) {
        out_format(side->out, "%shas an ability that is left out", joint);
        joint = "; ";
    }
    if (place->has_unknown_effect)
        out_format(side->out, "%sis under an effect that is left out", joint);
    out_char(side->out, '\n');
}

static void write_permanent(const Side *side, const LoggedPlace *place) {
    Permanent typed = line_of(side, place)->typed;
    if (side->is_final && place->number) typed.damage = place->logged->damage;
    typed.worth = permanent_default_worth(&typed);
    out_string(side->out, "  ");
    creature_write(side->out, &typed);
    if (creature_is(&typed, ARB_MAGIC_HOME)) out_string(side->out, ", home");
    if (side->is_final && place->number && side->draft->step != ARB_MAGIC_BEFORE_ATTACK) {
        if (side->role == ARB_MAGIC_DEFENDING) write_blocks(side, place->logged);
        if (side->role == ARB_MAGIC_ATTACKING && side->draft->step == ARB_MAGIC_BEFORE_DAMAGE)
            write_division(side, place->logged);
    }
    write_attachments(side, place);
    write_comment(side, place, "  # ");
}

static void write_other(const Side *side, const LoggedPlace *place) {
    const Logged *logged = place->logged;
    bool is_named = line_of(side, place)->card != NULL;
    if (logged_is(logged, LOGGED_UNAFFORDABLE)) return; /* perhaps by a tax that is not in sight */
    if (logged_is(logged, LOGGED_IN_HAND) && is_named) {
        out_string(side->out, "  hand: ");
        out_untrusted(side->out, text_of(place->name));
        out_char(side->out, '\n');
    } else if (is_named && !logged->bearer) {
        write_permanent(side, place);
    } else if (!is_named && !logged_is(logged, LOGGED_IN_HAND) &&
               (place->has_unknown_ability || !is_counted_land(side, place))) {
        write_comment(side, place, "  # ");
    }
}

void board_draft_write(const BoardDraft *draft, bool is_final) {
    LoggedPosition *logged = draft->logged;
    logged->text.size = 0;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        Side side = {draft, logged, &logged->text, role, turn_seat(logged->turn, role), is_final};
        write_player(&side);
        for (const LoggedPlace *place = NULL; (place = next_place(&side, place));)
            if (place->number) write_permanent(&side, place);
        for (const LoggedPlace *place = NULL; (place = next_place(&side, place));)
            if (!place->number) write_other(&side, place);
    }
}
