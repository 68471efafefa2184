/* Adding teams, members and their details to a paste. */
#include "core/list.h"
#include "pokemon/battler.h"
#include "pokemon/paste.h"

#include <stdlib.h>

/* One digit, since "gen91v1" is generation 9. */
static int generation_of(Text format) {
    char key[NAME_KEY_SIZE];
    name_key(format, key);
    return strncmp(key, "gen", 3) == 0 && is_digit(key[3]) ? key[3] - '0' : 0;
}

arb_status reader_start_team(Reader *reader, Text format, Text name, Refusal *error) {
    Paste *paste = reader->paste;
    reader_end_set(reader);
    if (paste->team_count == PASTE_TEAM_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-teams", "a file holds at most {most} teams",
                      PASTE_TEAM_LIMIT);
    Team *teams =
        list_reserve(paste->teams, &reader->team_capacity, paste->team_count + 1, sizeof *teams);
    if (!teams) return REFUSE_MEMORY(error);
    paste->teams = teams;

    Team *team = &teams[paste->team_count++];
    *team = (Team){.rules = reader->rules};
    if (!team->rules.generation && !team->rules.classic)
        team->rules.generation = generation_of(format);
    text_copy(format, team->format, sizeof team->format);
    text_copy(name, team->name, sizeof team->name);
    reader->member_capacity = 0;
    reader->team_open = true;
    return pokemon_open(&team->rules, &reader->dex, error);
}

arb_status reader_add_member(Reader *reader, Text species, Text nickname, Refusal *error) {
    reader_end_set(reader);
    if (!reader->team_open) TRY(reader_start_team(reader, text_of(""), text_of(""), error));
    Team *team = &reader->paste->teams[reader->paste->team_count - 1];
    Member member = {0};
    TRY(pokemon_find(&reader->dex, ARB_POKEMON_SPECIES, species, &member.battler.pokemon, error));
    text_copy(nickname, member.nickname, sizeof member.nickname);

    if (team->member_count == ARB_POKEMON_LIST_LIMIT)
        return REFUSE(error, ARB_LIMIT, "list-too-long", "a list holds at most {most} Pokémon",
                      ARB_POKEMON_LIST_LIMIT);
    if (reader->sets_ended == PASTE_MEMBER_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-sets", "a file holds at most {most} Pokémon",
                      PASTE_MEMBER_LIMIT);
    Member *members = list_reserve(team->members, &reader->member_capacity, team->member_count + 1,
                                   sizeof *members);
    if (!members) return REFUSE_MEMORY(error);
    team->members = members;
    reader->member = &members[team->member_count++];
    *reader->member = member;
    reader->has_details = reader->has_ability = false;
    reader->hidden_power = ARB_POKEMON_NO_TYPE;
    for (int stat = 0; stat < STAT_COUNT; stat++) reader->ivs[stat] = BEST_IV;
    return ARB_OK;
}

/* The games' own formulas. Showdown writes generation 2's DVs doubled. */
static Type hidden_power_of(const int ivs[STAT_COUNT], int generation) {
    static const Type types[] = {
        ARB_POKEMON_FIGHTING, ARB_POKEMON_FLYING, ARB_POKEMON_POISON, ARB_POKEMON_GROUND,
        ARB_POKEMON_ROCK,     ARB_POKEMON_BUG,    ARB_POKEMON_GHOST,  ARB_POKEMON_STEEL,
        ARB_POKEMON_FIRE,     ARB_POKEMON_WATER,  ARB_POKEMON_GRASS,  ARB_POKEMON_ELECTRIC,
        ARB_POKEMON_PSYCHIC,  ARB_POKEMON_ICE,    ARB_POKEMON_DRAGON, ARB_POKEMON_DARK};
    static const int worth_when_odd[STAT_COUNT] = {1, 2, 4, 16, 32, 8};
    if (generation == 2) return types[ivs[1] / 2 % 4 * 4 + ivs[2] / 2 % 4];
    int sum = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) sum += ivs[stat] % 2 * worth_when_odd[stat];
    return types[sum * 15 / 63];
}

void reader_end_set(Reader *reader) {
    Member *member = reader->member;
    for (size_t i = 0; member && i < member->move_count; i++) {
        Attack *move = &member->moves[i];
        if (move->move != MOVE_HIDDEN_POWER || move->type) continue;
        move->type = reader->hidden_power;
        if (pokemon_check_attack(&reader->dex, *move, NULL) != ARB_OK)
            move->type = hidden_power_of(reader->ivs, reader->dex.generation);
    }
    reader->sets_ended += member != NULL;
    reader->member = NULL;
}

arb_status reader_note(Reader *reader, Refusal *note, Refusal *error) {
    Paste *paste = reader->paste;
    if (paste->note_count == PASTE_NOTE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-notes",
                      "more than {most} lines or names cannot be read, such as: {note}",
                      PASTE_NOTE_LIMIT, note->message);
    arb_error *notes =
        list_reserve(paste->notes, &reader->note_capacity, paste->note_count + 1, sizeof *notes);
    if (!notes) return REFUSE_MEMORY(error);
    paste->notes = notes;
    refusal_in(note, "line", reader->line);
    refusal_export(note->status, note, &notes[paste->note_count++]);
    return ARB_OK;
}

arb_status reader_pass_over(Reader *reader, Refusal *fault, Refusal *error) {
    refusal_prefix(fault, "passed over");
    return reader_note(reader, fault, error);
}

static bool names_nothing(Text name) {
    static const char *const blanks[] = {"none", "no item", "no ability", "nothing"};
    char key[NAME_KEY_SIZE];
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (names_match(name, text_of(blanks[i]))) return true;
    return text_size(name) <= 3 && name_key(name, key) == 0;
}

arb_status reader_set(Reader *reader, Kind kind, Text name, Refusal *error) {
    Member *member = reader->member;
    Refusal fault;
    Id id;
    name = scan_field(&name, "/"); /* the first of several choices */
    if (names_nothing(name)) return ARB_OK;
    if (pokemon_find(&reader->dex, kind, name, &id, &fault) != ARB_OK)
        return reader_pass_over(reader, &fault, error);
    if (kind == ARB_POKEMON_ABILITY) member->battler.ability = id;
    if (kind == ARB_POKEMON_ITEM) member->battler.item = id;
    if (kind == ARB_POKEMON_TYPE && pokemon_exists(&reader->dex, kind, ARB_POKEMON_STELLAR))
        member->tera_type = (Type)id;
    return ARB_OK;
}

arb_status reader_add_move(Reader *reader, Text name, Refusal *error) {
    Member *member = reader->member;
    Refusal fault;
    Attack move;
    name = scan_field(&name, "/");
    if (names_nothing(name)) return ARB_OK;
    arb_status status = pokemon_find_move(&reader->dex, name, &move, &fault);
    if (status == ARB_OK && move.type) status = pokemon_check_attack(&reader->dex, move, &fault);
    if (status == ARB_OK && member->move_count == ARB_POKEMON_MOVE_SLOTS)
        status =
            REFUSE(&fault, ARB_LIMIT, "move-past-limit",
                   "{text}, as a member has at most {most} moves", name, ARB_POKEMON_MOVE_SLOTS);
    if (status != ARB_OK) return reader_pass_over(reader, &fault, error);
    member->moves[member->move_count++] = move;
    return ARB_OK;
}

void arb_pokemon_free_paste(arb_pokemon_paste *paste) {
    for (size_t i = 0; i < paste->team_count; i++) free(paste->teams[i].members);
    free(paste->teams);
    free(paste->notes);
    *paste = (Paste){0};
}
