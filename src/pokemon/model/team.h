/* Teams of sets, and a paste of teams. */
#ifndef POKEMON_MODEL_TEAM_H
#define POKEMON_MODEL_TEAM_H

#include "pokemon/model/set.h"

typedef struct {
    Set set;   /* it has a species */
    Type tera; /* for a member that is to count as Terastallized, as none in a paste does */
    char nickname[ARB_POKEMON_NAME_SIZE];
} Member;

typedef struct {
    char name[ARB_POKEMON_NAME_SIZE], format[ARB_POKEMON_NAME_SIZE];
    Dex dex;
    Member *members;
    size_t member_count; /* may be 0 */
} Team;

bool team_ok(const Team *team);

/* Which of a paste's teams are wanted: one by its place, from 1, or either of these. */
#define EVERY_TEAM ((size_t)0)
#define NO_TEAM SIZE_MAX

typedef struct {
    Team *teams;
    size_t team_count;
    Refusal *notes; /* on what was passed over */
    size_t note_count;
} Paste;

void paste_free(Paste *paste);

#endif
