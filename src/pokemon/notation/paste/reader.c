#include "pokemon/notation/paste/reader.h"

#include "core/list.h"
#include "pokemon/model/pool.h"
#include "pokemon/notation/formats.h"
#include "pokemon/notation/lookup.h"
#include "pokemon/rules/move_type.h"

/* One digit, since "gen91v1" is generation 9. */
static int generation_of(Text format) {
    char key[NAME_KEY_SIZE];
    name_key(format, key);
    return strncmp(key, "gen", 3) == 0 && is_digit(key[3]) ? key[3] - '0' : 0;
}

/* Formats that change types, forms or the chart, by a word of their ids. */
static arb_status note_changed_rules(Reader *reader, Text format, Refusal *error) {
    static const char *const words[] = {"inverse", "camomons", "bonustype", "mixandmega",
                                        "crossevolution"};
    char key[NAME_KEY_SIZE];
    name_key(format, key);
    for (size_t i = reader->dex.rules.inverse; i < COUNT_OF(words); i++) {
        if (!strstr(key, words[i])) continue;
        Refusal note;
        REFUSAL_SET(&note, ARB_UNKNOWN, "format-changes-types",
                    "the format {text} changes how types work, and that is not counted", format);
        if (i == 0) REFUSAL_APPEND(&note, "; ask for an inverse battle");
        return reader_note(reader, &note, error);
    }
    return ARB_OK;
}

static bool is_of_champions(Text format) {
    char key[NAME_KEY_SIZE];
    name_key(format, key);
    return strstr(key, "champions") != NULL;
}

/* The caller's rules come before the file's, and those before its format's. The format still holds
 * where it is of the same game. */
static Rules rules_of_team(Rules asked, Rules stated, Text format) {
    bool is_asked = asked.generation || asked.classic;
    Rules rules = is_asked ? asked : stated;
    const Format *known = format_match(format);
    if (!rules.generation && !rules.classic)
        rules.generation = known ? rules_of_format(known).generation : generation_of(format);
    if (!is_asked && rules.generation == ARB_POKEMON_LATEST_GENERATION)
        rules.champions |= is_of_champions(format);
    if (known && !rules.format &&
        known->edition == (rules.champions ? CHAMPIONS : rules.generation))
        rules.format = known;
    rules.inverse = asked.inverse || stated.inverse;
    return rules;
}

arb_status reader_start_team_under(Reader *reader, Rules stated, Text format, Text name,
                                   Refusal *error) {
    Paste *paste = reader->paste;
    reader_end_set(reader);
    if (paste->team_count == PASTE_TEAM_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-teams", "a file holds at most {most} teams",
                      PASTE_TEAM_LIMIT);
    Team *teams =
        list_reserve(paste->teams, &reader->team_capacity, paste->team_count + 1, sizeof *teams);
    if (!teams) return REFUSE_MEMORY(error);
    paste->teams = teams;

    TRY(pokemon_open(rules_of_team(reader->rules, stated, format), &reader->dex, error));
    Team *team = &teams[paste->team_count++];
    *team = (Team){.dex = reader->dex};
    text_copy(format, team->format, sizeof team->format);
    text_copy(name, team->name, sizeof team->name);
    reader->member_capacity = 0;
    reader->team_open = true;
    return note_changed_rules(reader, format, error);
}

static void start_set(Reader *reader, Set *set) {
    reader->set = set;
    reader->has_details = reader->has_ability = false;
    reader->hidden_power = ARB_POKEMON_NO_TYPE;
}

/* A misspelt name is refused, since the report would then be on another team than was meant. */
static arb_status take_unknown(Reader *reader, Text species, Refusal *fault, Refusal *error) {
    if (!reader->keeps_all && pokemon_is_invented(species)) {
        TRY(reader_pass_over(reader, fault, error));
    } else if (reader_wants_team(reader)) {
        if (error) *error = *fault;
        return fault->status;
    } else {
        refusal_in(fault, "team", reader->paste->team_count);
        TRY(reader_note(reader, fault, error));
    }
    reader->unkept = set_of(0);
    start_set(reader, &reader->unkept);
    return ARB_OK;
}

arb_status reader_add_member(Reader *reader, Text species, Text nickname, Refusal *error) {
    reader_end_set(reader);
    if (!reader->team_open) TRY(reader_start_team(reader, text_of(""), text_of(""), error));
    Team *team = reader_team(reader);
    Member member = {.set = set_of(0)};
    Refusal fault;
    if (pokemon_find(&reader->dex, ARB_POKEMON_SPECIES, species, &member.set.species, &fault))
        return take_unknown(reader, species, &fault, error);
    text_copy(nickname, member.nickname, sizeof member.nickname);

    TRY(pokemon_check_list_size(team->member_count + 1, error));
    if (reader->sets_ended >= PASTE_MEMBER_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-sets", "a file holds at most {most} Pokémon",
                      PASTE_MEMBER_LIMIT);
    Member *members = list_reserve(team->members, &reader->member_capacity, team->member_count + 1,
                                   sizeof *members);
    if (!members) return REFUSE_MEMORY(error);
    team->members = members;
    members[team->member_count] = member;
    start_set(reader, &members[team->member_count++].set);
    return ARB_OK;
}

void reader_end_set(Reader *reader) {
    if (!reader->set) return;
    pokemon_type_hidden_power(&reader->dex, reader->set, reader->hidden_power);
    assert(set_ok(&reader->dex, reader->set));
    reader->sets_ended++;
    reader->set = NULL;
}

arb_status reader_note(Reader *reader, const Refusal *note, Refusal *error) {
    Paste *paste = reader->paste;
    if (reader->set == &reader->unkept) return ARB_OK;
    if (paste->note_count == PASTE_NOTE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-notes",
                      "more than {most} lines or names cannot be read, such as: {note}",
                      PASTE_NOTE_LIMIT, note->message);
    Refusal *notes =
        list_reserve(paste->notes, &reader->note_capacity, paste->note_count + 1, sizeof *notes);
    if (!notes) return REFUSE_MEMORY(error);
    paste->notes = notes;
    notes[paste->note_count] = *note;
    refusal_in(&notes[paste->note_count++], "line", reader->line);
    return ARB_OK;
}

arb_status reader_pass_over(Reader *reader, Refusal *fault, Refusal *error) {
    refusal_prefix(fault, "passed over");
    return reader_note(reader, fault, error);
}

arb_status reader_take_spread(Reader *reader, arb_status (*read)(Text, Set *, Refusal *), Text text,
                              Refusal *error) {
    Refusal fault;
    if (read(text, reader->set, &fault) == ARB_OK) return ARB_OK;
    return reader_pass_over(reader, &fault, error);
}

static bool names_nothing(Text name) {
    static const char *const blanks[] = {"none", "no item", "no ability", "nothing"};
    char key[NAME_KEY_SIZE];
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (names_match(name, text_of(blanks[i]))) return true;
    return text_size(name) <= 3 && name_key(name, key) == 0;
}

/* "As One" is whichever of that name the species has, such as "As One (Spectrier)". */
static Id own_ability(const Reader *reader, Text name, Id found) {
    Id species = reader->set->species;
    if (!species || !strchr(pokemon_name(ARB_POKEMON_ABILITY, found), '(')) return found;
    Id own = pokemon_sole_ability(&reader->dex, species);
    Text full = text_of(own ? pokemon_name(ARB_POKEMON_ABILITY, own) : "");
    return names_match(name, scan_field(&full, "(")) ? own : found;
}

arb_status reader_set_named(Reader *reader, Kind kind, Text name, Refusal *error) {
    Set *set = reader->set;
    Refusal fault;
    Id id;
    name = scan_field(&name, "/"); /* the first of several choices */
    if (names_nothing(name)) return ARB_OK;
    if (pokemon_find(&reader->dex, kind, name, &id, &fault) != ARB_OK)
        return reader_pass_over(reader, &fault, error);
    if (kind == ARB_POKEMON_ABILITY) set->ability = own_ability(reader, name, id);
    if (kind == ARB_POKEMON_ITEM) set->item = id;
    if (kind == ARB_POKEMON_TYPE && pokemon_has_tera(&reader->dex)) set->tera_type = (Type)id;
    return ARB_OK;
}

arb_status reader_add_move(Reader *reader, Text name, Refusal *error) {
    Set *set = reader->set;
    Refusal fault;
    Attack move;
    name = scan_field(&name, "/");
    if (names_nothing(name)) return ARB_OK;
    arb_status status = pokemon_find_move(&reader->dex, name, &move, &fault);
    if (status == ARB_OK && move.type) status = pokemon_check_attack(&reader->dex, move, &fault);
    if (status == ARB_OK && set->move_count == MOVE_LIMIT)
        status = REFUSE(&fault, ARB_LIMIT, "move-past-limit",
                        "{text}, as a member has at most {most} moves", name, MOVE_LIMIT);
    if (status != ARB_OK) return reader_pass_over(reader, &fault, error);
    set->moves[set->move_count++] = move;
    return ARB_OK;
}
