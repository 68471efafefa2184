#include "magic/notation/plays.h"

#include "magic/notation/hand.h"
#include "magic/notation/words/phrases.h"

enum { PLAY_TEXT_LIMIT = 1000 };

const char *const play_steps[ARB_MAGIC_PHASE_END] = {"after attackers", "after blockers",
                                                     "after first strike", "after damage"};

typedef struct {
    Position *position;
    CardDatabase *database;
    Text rest;
    Play play;
    int32_t times;
} PlayReader;

static arb_status refuse_play(const PlayReader *reader, const char *wanted, Refusal *error) {
    return REFUSE(error, ARB_SYNTAX, "malformed-play",
                  "{wanted} is wanted at {text}; a play is written as in \"after blockers, the "
                  "attacker casts Giant "
                  "Growth on attacker 1\"",
                  wanted, text_trim(reader->rest));
}

static arb_status scan_time(PlayReader *reader, const Play *last, Refusal *error) {
    static const char *const others[ARB_MAGIC_PHASE_END] = {
        "after attacks, before blockers, before blocks", "after blocks, before damage",
        "after first strike damage, between the damage steps, between damage steps",
        "after combat damage"};
    Play *play = &reader->play;
    play->step = last ? last->step : ARB_MAGIC_PHASE_BLOCKERS;
    for (arb_magic_phase step = 0; step < ARB_MAGIC_PHASE_END; step++)
        if (phrase_scan(&reader->rest, others[step]) ||
            phrase_scan(&reader->rest, play_steps[step]))
            play->step = step;
    scan_char(&reader->rest, ',');
    play->responds = phrase_scan(&reader->rest, "in response");
    if (!scan_char(&reader->rest, ',')) scan_char(&reader->rest, ':');
    if (!last || play->step >= last->step) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "plays-out-of-order",
                  "a play {step} cannot follow one {earlier}", play_steps[play->step],
                  play_steps[last->step]);
}

static bool scan_player(Text *text, arb_magic_role *role) {
    Text rest = *text;
    phrase_scan(&rest, "the");
    *role = phrase_scan(&rest, "attacker, attacking player") ? ARB_MAGIC_ATTACKING
                                                             : ARB_MAGIC_DEFENDING;
    if (*role == ARB_MAGIC_DEFENDING && !phrase_scan(&rest, "defender, defending player"))
        return false;
    *text = rest;
    return true;
}

/* The first with the longest name that comes next: on the battlefield, or else in the hand and not
 * yet played. Leaves *found alone if there is none. */
static void scan_named(PlayReader *reader, arb_magic_role role, bool in_hand, Reference *found,
                       Text *after) {
    const Position *position = reader->position;
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        Text rest = reader->rest;
        bool fits =
            in_hand ? creature_is(permanent, STATE_IN_HAND) && !position_gives_play(position, at)
                    : permanent_is_present(permanent);
        if (at.role != role || !fits || !permanent->name ||
            !phrase_scan_one(&rest, text_of(permanent->name)) || rest.at <= after->at)
            continue;
        *found = at;
        *after = rest;
    }
}

/* "attacker 2", with any label after it in brackets, as an answer writes it. */
static bool scan_numbered(Text *text, Reference *creature) {
    Text rest = *text;
    uint64_t number;
    creature->role = scan_phrase(&rest, "attacker") ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
    if (creature->role == ARB_MAGIC_DEFENDING && !scan_phrase(&rest, "blocker") &&
        !scan_phrase(&rest, "defender"))
        return false;
    scan_spaces(&rest);
    if (!scan_digits(&rest, &number) || number == 0 || number >= FIRST_NONCREATURE) return false;
    if (scan_char(&rest, '(')) scan_field(&rest, ")");
    creature->number = (uint32_t)number;
    *text = rest;
    return true;
}

/* A creature by its number, a permanent by its name, or a player. A name on both sides means the
 * one of `likely`, unless an owner comes before it. */
static arb_status scan_party(PlayReader *reader, arb_magic_role likely, Reference *party,
                             Refusal *error) {
    if (scan_numbered(&reader->rest, party)) return ARB_OK;
    Text rest = reader->rest;
    phrase_scan(&rest, "the");
    bool of_attacker = phrase_scan(&rest, "attacker's"),
         has_owner = of_attacker || phrase_scan(&rest, "defender's");
    if (has_owner) {
        reader->rest = rest;
        likely = of_attacker ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
    }
    Text after = reader->rest;
    *party = (Reference){0};
    scan_named(reader, likely, false, party, &after);
    if (!has_owner) scan_named(reader, role_other(likely), false, party, &after);
    reader->rest = after;
    if (party->number || (!has_owner && scan_player(&reader->rest, &party->role))) return ARB_OK;
    return refuse_play(reader, "a creature's number, a permanent on the board or a player", error);
}

static arb_status scan_source(PlayReader *reader, arb_magic_role role, Refusal *error) {
    Reference *source = &reader->play.source;
    bool responds = phrase_scan(&reader->rest, "responds with");
    bool casts = responds || phrase_scan(&reader->rest, "casts, cast, plays, play, discards");
    reader->play.responds |= responds;
    if (!casts && !phrase_scan(&reader->rest, "activates, activate, uses, use"))
        return refuse_play(reader, "\"casts\" or \"activates\"", error);
    if (!casts) {
        TRY(scan_party(reader, role, source, error));
        if (source->role == role && source->number) return ARB_OK;
        return REFUSE(error, ARB_ILLEGAL, "not-own-ability",
                      "the {side} can activate only its own permanents (602.2)", role_player(role));
    }
    Text after = reader->rest;
    scan_named(reader, role, true, source, &after);
    reader->rest = after;
    if (source->number) return ARB_OK;
    *source = (Reference){role, FIRST_NONCREATURE +
                                    (uint32_t)reader->position->players[role].other_count};
    return hand_scan_card(reader->position, role, &reader->rest, reader->database, error);
}

static arb_status scan_targets(PlayReader *reader, Refusal *error) {
    Play *play = &reader->play;
    for (bool more = phrase_scan(&reader->rest, "on, at, targeting"); more;
         more = phrase_scan(&reader->rest, "and")) {
        if (play->target_count == SLOT_COUNT)
            return REFUSE(error, ARB_LIMIT, "too-many-targets",
                          "a play may have at most {most} targets", SLOT_COUNT);
        TRY(scan_party(reader, play->source.role, &play->targets[play->target_count++], error));
    }
    return ARB_OK;
}

static arb_status scan_times(PlayReader *reader, Refusal *error) {
    TRY(phrase_number(&reader->rest, "a number of times", 1, &reader->times, error));
    return phrase_scan(&reader->rest, "times") ? ARB_OK : refuse_play(reader, "\"times\"", error);
}

static arb_status scan_detail(PlayReader *reader, Refusal *error) {
    Play *play = &reader->play;
    int32_t number;
    if (phrase_scan(&reader->rest, "in response")) {
        play->responds = true;
        return ARB_OK;
    }
    if (is_digit(scan_peek(&reader->rest))) return scan_times(reader, error);
    if (phrase_scan(&reader->rest, "sacrificing, tapping, exiling, returning"))
        return scan_party(reader, play->source.role, &play->payment, error);
    bool is_mode = phrase_scan(&reader->rest, "mode"),
         is_x = !is_mode && phrase_scan(&reader->rest, "x, x is");
    if (!is_mode && !is_x && !phrase_scan(&reader->rest, "ability"))
        return refuse_play(reader, "\"on\", \"X=\", \"mode\", \"ability\" or \"sacrificing\"",
                           error);
    scan_char(&reader->rest, '=');
    TRY(phrase_number(&reader->rest,
                      is_x      ? "X"
                      : is_mode ? "a mode"
                                : "an ability",
                      !is_x, &number, error));
    if (is_x) play->x = number;
    if (!is_x) *(is_mode ? &play->mode : &play->ability) = (uint32_t)number;
    return ARB_OK;
}

static arb_status read_play(PlayReader *reader, const Play *last, Refusal *error) {
    arb_magic_role role;
    TRY(scan_time(reader, last, error));
    if (!scan_player(&reader->rest, &role))
        return refuse_play(reader, "\"attacker\" or \"defender\"", error);
    TRY(scan_source(reader, role, error));
    TRY(scan_targets(reader, error));
    for (scan_char(&reader->rest, '.'); !phrase_at_end(reader->rest);
         scan_char(&reader->rest, '.')) {
        scan_char(&reader->rest, ',');
        scan_spaces(&reader->rest);
        TRY(scan_detail(reader, error));
    }
    return ARB_OK;
}

arb_status play_add(Position *position, Text text, CardDatabase *database, Refusal *error) {
    Play *last = NULL;
    uint32_t count = 0;
    for (const Play *play = position->plays; play; play = play->next, count++) last = (Play *)play;
    text = text_trim(text);
    PlayReader reader = {position, database, text, {.x = -1}, 1};
    if (text_size(text) <= PLAY_TEXT_LIMIT) TRY(read_play(&reader, last, error));
    if ((uint32_t)reader.times > PLAY_LIMIT - count || text_size(text) > PLAY_TEXT_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-plays",
                      "a combat may have at most {most} plays, each of at most {bytes} bytes",
                      PLAY_LIMIT, PLAY_TEXT_LIMIT);
    const char *kept = arena_string(&database->board, text);
    if (!kept) return REFUSE_MEMORY(error);
    reader.play.text = text_of(kept);
    for (; reader.times > 0; reader.times--, reader.play.repeats = true) {
        Play *added = arena_copy(&database->board, &reader.play, sizeof reader.play);
        if (!added) return REFUSE_MEMORY(error);
        *(last ? &last->next : &position->plays) = added;
        last = added;
    }
    return ARB_OK;
}
