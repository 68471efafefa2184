#include "magic/notation/log/board_lines.h"

#include "magic/model/footprint.h"
#include "magic/notation/log/vocabulary.h"

static arb_status find_face(CardDatabase *database, const Logged *logged, Face *face, bool *found,
                            Refusal *error) {
    *found = false;
    if (!logged->card) return ARB_OK;
    return cards_find_printing(database, logged->card, logged->other_face, face, found, error);
}

arb_status logged_find_name(CardDatabase *database, const Logged *logged, const char **name,
                            Refusal *error) {
    Face face;
    bool found;
    TRY(find_face(database, logged, &face, &found, error));
    *name = found ? face.name : NULL;
    return ARB_OK;
}

static bool is_played_from_hand(const Card *card) {
    for (const Ability *ability = card->permanent.abilities; ability; ability = ability->next)
        if (ability_effect_is_unread(ability)) return false;
    return face_is_instant(&card->face) && card->permanent.abilities;
}

/* The log does not say which of a Room's doors are unlocked. */
static bool card_fits(const Card *card, const Logged *logged) {
    const Permanent *printed = &card->permanent;
    if (logged_is(logged, LOGGED_IN_HAND)) return is_played_from_hand(card);
    if (face_is_spell(&card->face) || printed->kinds & KIND_ROOM ||
        logged_is(logged, LOGGED_LOST_ABILITY) ||
        printed->keywords & logged_keywords() & ~logged->keywords)
        return false;
    if (logged_is(logged, LOGGED_CREATURE)) return !logged->bearer;
    if (logged->bearer) return card_can_be_attached(card);
    if (logged->qualities & ARB_MAGIC_LAND && __builtin_popcount(logged->land_types) < 2)
        return printed->abilities && printed->kinds & KIND_NONCREATURE;
    return !permanent_is_creature(printed) && !(printed->kinds & KIND_AURA);
}

static arb_status find_card(BoardDraft *draft, size_t at, CardDatabase *database, bool with_text,
                            Refusal *error) {
    const Logged *logged = &draft->logged->board->cards[at];
    Face face;
    bool found;
    const Card *card = NULL;
    TRY(find_face(database, logged, &face, &found, error));
    if (found && with_text) TRY(cards_read(database, &face, &card, error));
    bool is_plain_land = card && !card->permanent.abilities && logged->qualities & ARB_MAGIC_LAND &&
                         !logged_is(logged, LOGGED_CREATURE);
    draft->logged->places[at] = (LoggedPlace){
        logged, found ? face.name : NULL,
        .has_unknown_ability = logged_is(logged, LOGGED_UNKNOWN_ABILITY) && !is_plain_land};
    draft->lines[at].card = card && card_fits(card, logged) ? card : NULL;
    return ARB_OK;
}

static void number_creatures(const BoardDraft *draft) {
    uint32_t counts[PLAYER_COUNT] = {0};
    for (size_t at = 0; at < draft->logged->board->count; at++) {
        LoggedPlace *place = &draft->logged->places[at];
        const Card *card = draft->lines[at].card;
        bool is_vehicle =
            card && !place->logged->bearer && creature_is(&card->permanent, STATE_VEHICLE);
        if (logged_is(place->logged, LOGGED_CREATURE) || is_vehicle)
            place->number = ++counts[place->logged->seat - 1];
    }
}

static void drop_loose_attachments(const BoardDraft *draft) {
    for (size_t at = 0; at < draft->logged->board->count; at++) {
        uint32_t id = draft->logged->places[at].logged->bearer;
        const LoggedPlace *bearer = id ? logged_place(draft->logged, id) : NULL;
        if (id && !(bearer && bearer->number)) draft->lines[at].card = NULL;
    }
}

/* Such things as a level, or being saddled, are not read from the log. */
static void note_unlogged_term(void *found, const Test *test, const Amount *amount) {
    uint64_t states = STATE_SADDLED | STATE_MONSTROUS | STATE_RENOWNED | STATE_SOLVED;
    *(bool *)found |= test && test->kind == TEST_STATE && test->value & states;
    *(bool *)found |= amount && amount->kind == AMOUNT_COUNTERS &&
                      !(amount->name && counter_is_modelled(amount->name));
}

static void survey_text(BoardDraft *draft, LoggedPlace *place, const Card *card) {
    draft->has_cards = true;
    place->printed = &card->permanent;
    for (const Ability *ability = card->permanent.abilities; ability; ability = ability->next) {
        ability_each_term(ability, note_unlogged_term, &place->has_unknown_effect);
        draft->has_beginning_triggers |= (ability->footprint.listens & ON_COMBAT) != 0;
    }
}

/* Its keywords are left to the fitting, since some may come from other cards on the board. */
static Permanent first_guess(const Logged *logged, const Card *card) {
    Permanent typed = card ? card->permanent : logged_traits(logged);
    if (!logged_is(logged, LOGGED_CREATURE)) return typed;
    if (!card) {
        typed.keywords = typed.protection = typed.rules = 0;
        typed.power_change = logged->passing_power;
        typed.toughness_change = logged->passing_toughness;
    }
    typed.counters = logged->counters;
    if (!card || typed.lacks_size || typed.kinds & KIND_NONCREATURE) {
        typed.power = (int32_t)amount_clamp(logged->power - typed.counters - typed.power_change);
        typed.toughness =
            (int32_t)amount_clamp(logged->toughness - typed.counters - typed.toughness_change);
    }
    typed.lacks_size = false;
    typed.kinds &= ~(uint64_t)KIND_NONCREATURE;
    if (creature_is(&typed, STATE_VEHICLE)) typed.states |= STATE_CREWED;
    if (logged->stun_counters) typed.marks[0] = (Mark){"stun", logged->stun_counters};
    return typed;
}

static bool has_blocker(const LoggedPosition *logged, uint32_t attacker) {
    for (size_t at = 0; at < logged->board->count; at++)
        if (logged_is(&logged->board->cards[at], LOGGED_BLOCKING) &&
            turn_has_link(logged->turn, LINK_BLOCKS, logged->board->cards[at].id, attacker))
            return true;
    return false;
}

/* One whose blockers have gone deals no damage unless it has trample (510.1c), as if at home. */
static bool attacks_player(const BoardDraft *draft, const Logged *logged) {
    if (!logged_is(logged, LOGGED_ATTACKING) || logged_is(logged, LOGGED_AT_OTHER)) return false;
    return draft->step != ARB_MAGIC_BEFORE_DAMAGE || !logged_is(logged, LOGGED_BLOCKED) ||
           logged->keywords & ARB_MAGIC_BIT(ARB_MAGIC_TRAMPLE) ||
           has_blocker(draft->logged, logged->id);
}

static uint32_t states_before_attack(const LogTurn *turn, const Logged *logged) {
    bool is_able =
             turn_declared(turn, logged->id) || turn_has_link(turn, LINK_MAY_ATTACK, logged->id, 0),
         waits = logged_is(logged, LOGGED_SICK) && !is_able;
    bool is_barred = turn->lists_attackers && !is_able &&
                     !logged_is(logged, LOGGED_SICK | LOGGED_TAPPED) &&
                     !(logged->keywords & ARB_MAGIC_BIT(ARB_MAGIC_DEFENDER));
    return (waits ? ARB_MAGIC_SUMMONING_SICK : 0U) | (is_barred ? ARB_MAGIC_HOME : 0U);
}

/* A board file shows attackers and blockers as they were just before they were declared. */
static uint32_t states_of(const BoardDraft *draft, const LoggedPlace *place) {
    const Logged *logged = place->logged;
    const LogTurn *turn = draft->logged->turn;
    uint32_t states = (logged_is(logged, LOGGED_TOKEN) ? ARB_MAGIC_TOKEN : 0U) |
                      (logged_is(logged, LOGGED_FACE_DOWN) ? STATE_FACE_DOWN : 0U),
             tapped = logged_is(logged, LOGGED_TAPPED) ? ARB_MAGIC_TAPPED : 0;
    if (!place->number) return states | tapped;
    /* It matters to one that does not attack only for the cost {T} (302.6). */
    uint32_t sick = place->printed && logged_is(logged, LOGGED_SICK) ? ARB_MAGIC_SUMMONING_SICK : 0;
    if (logged->seat != turn->active_seat)
        return states | sick | (logged_is(logged, LOGGED_BLOCKING) ? 0 : tapped);
    if (draft->step == ARB_MAGIC_BEFORE_ATTACK)
        return states | tapped |
               (logged_is(logged, LOGGED_CREATURE) ? states_before_attack(turn, logged) : 0);
    return attacks_player(draft, logged) ? states : states | tapped | sick | ARB_MAGIC_HOME;
}

arb_status board_draft_start(BoardDraft *draft, CardDatabase *database, bool with_text,
                             Refusal *error) {
    const LoggedPosition *logged = draft->logged;
    *draft = (BoardDraft){draft->logged, draft->step, draft->lines};
    for (size_t at = 0; at < logged->board->count; at++)
        TRY(find_card(draft, at, database, with_text, error));
    number_creatures(draft);
    drop_loose_attachments(draft);
    for (size_t at = 0; at < logged->board->count; at++) {
        LoggedPlace *place = &logged->places[at];
        BoardLine *line = &draft->lines[at];
        place->has_unknown_ability &= !line->card;
        place->has_unknown_effect = logged_is(place->logged, LOGGED_UNKNOWN_EFFECT);
        if (line->card) survey_text(draft, place, line->card);
        line->typed = first_guess(place->logged, line->card);
        line->typed.states |= states_of(draft, place);
        if (draft->step == ARB_MAGIC_BEFORE_ATTACK &&
            turn_has_link(logged->turn, LINK_MUST_ATTACK, place->logged->id, 0))
            line->typed.keywords |= ARB_MAGIC_BIT(ARB_MAGIC_MUST_ATTACK);
    }
    return ARB_OK;
}
