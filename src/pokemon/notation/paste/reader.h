/* Adding teams, members and their details to a paste: what the readers of each form share. */
#ifndef POKEMON_NOTATION_PASTE_READER_H
#define POKEMON_NOTATION_PASTE_READER_H

#include "pokemon/model/team.h"

enum { PASTE_TEAM_LIMIT = 20000, PASTE_MEMBER_LIMIT = 200000, PASTE_NOTE_LIMIT = 2000 };

typedef struct {
    Rules rules; /* the caller's */
    Dex dex;     /* the last team's */
    size_t wanted;
    Paste *paste;
    size_t team_capacity, member_capacity, note_capacity;
    uint64_t line; /* its number */
    size_t sets_ended;
    bool team_open;
    bool keeps_all; /* an unofficial Pokémon is refused, and not passed over */

    /* Of the line before, if it was a packed team: its members, and whether a ] ended it */
    size_t packed_members;
    bool packed_open;

    /* The set whose lines are being read; NULL between sets */
    Set *set;
    Set unkept; /* takes the lines of a member that is passed over */
    bool has_details, has_ability;
    Type hidden_power; /* as a line states it */
} Reader;

/* `stated` is what the file says of the team's rules, beside its format. */
arb_status reader_start_team_under(Reader *reader, Rules stated, Text format, Text name,
                                   Refusal *error);

static inline arb_status reader_start_team(Reader *reader, Text format, Text name, Refusal *error) {
    return reader_start_team_under(reader, (Rules){0}, format, name, error);
}

static inline Team *reader_team(const Reader *reader) {
    return &reader->paste->teams[reader->paste->team_count - 1];
}

/* Whether a member that came now would be in a team that is wanted. */
static inline bool reader_wants_team(const Reader *reader) {
    size_t place = reader->paste->team_count + !reader->team_open;
    return reader->wanted == EVERY_TEAM || reader->wanted == place;
}

/* Opens a team if none is open. */
arb_status reader_add_member(Reader *reader, Text species, Text nickname, Refusal *error);
void reader_end_set(Reader *reader);

/* Keeps a note on the current line, unless its member is passed over. The second is for a fault
 * that is not worth a refusal. */
arb_status reader_note(Reader *reader, const Refusal *note, Refusal *error);
arb_status reader_pass_over(Reader *reader, Refusal *fault, Refusal *error);

/* Reads the text into the set with a function of spread.h, and notes what that leaves. */
arb_status reader_take_spread(Reader *reader, arb_status (*read)(Text, Set *, Refusal *), Text text,
                              Refusal *error);

/* These two take what the generation has, and note anything else. */
arb_status reader_set_named(Reader *reader, Kind kind, Text name, Refusal *error);
arb_status reader_add_move(Reader *reader, Text name, Refusal *error);

#endif
