/* What the Pokémon commands share: the rules and language asked for, and small printers. */
#ifndef COMMANDS_POKEMON_COMMON_H
#define COMMANDS_POKEMON_COMMON_H

#include "commands/command.h"
#include "commands/grid.h"
#include "pokemon/notation/lookup.h"
#include "pokemon/rules/contest.h"

extern const Command pokemon_duel_command, pokemon_rank_command, pokemon_counters_command;
extern const Command pokemon_hit_command, pokemon_weaknesses_command, pokemon_chart_command;
extern const Command pokemon_team_command, pokemon_build_command, pokemon_names_command;
extern const Command pokemon_damage_command, pokemon_versus_command, pokemon_spread_command;
extern const Command pokemon_speed_command, pokemon_formats_command, pokemon_battle_command;

extern const Option pokemon_gen_option, pokemon_classic_option, pokemon_inverse_option;
extern const Option pokemon_lang_option, pokemon_csv_option, pokemon_top_option,
    pokemon_format_option;

#define RULES_OPTIONS &pokemon_gen_option, &pokemon_classic_option, &pokemon_inverse_option

typedef struct {
    const Request *request;
    Dex dex;
    int language;
    bool csv;
} Setting;

arb_status setting_read(const Request *request, Setting *setting, Refusal *error);

/* Leaves *id alone without the option, and sets it to `none` for that word. */
arb_status setting_read_id(const Setting *setting, const Option *option, Kind kind, Id none, Id *id,
                           Refusal *error);

/* The rows of a ranking that is for people to read, unless --top or --explain is given. */
enum { SHOWN_BY_DEFAULT = 20 };

/* Leaves *top alone when --top is not given. */
arb_status setting_top(const Setting *setting, size_t most, size_t *top, Refusal *error);

static inline const char *type_name(Type type) { return pokemon_name(ARB_POKEMON_TYPE, type); }

static inline const char *ability_name(Id id) { return pokemon_name(ARB_POKEMON_ABILITY, id); }

enum { NAMES_SHOWN = 12 }; /* of a long list, without --explain */

/* Under a table that was cut short without --top, says how to see the rest. */
void print_more(Out *out, const Setting *setting, size_t shown, size_t count);

void print_pokemon(Out *out, const Setting *setting, Id pokemon);
void print_typing(Out *out, Typing typing);  /* "fire/flying" */
void print_score(Out *out, int64_t score);   /* "1.375", from parts of SCORE_UNIT */
void print_margin(Out *out, int64_t margin); /* "+1.375", likewise */

/* "beats 5 of 6 opponents, with a margin of +7.5 in all" */
void print_merit(Out *out, Merit merit, size_t opponents);
void json_add_merit_keys(Json *json, Merit merit);

/* Names between commas: the first `most` of them, and then how many more there are. */
void print_pokemon_list(Out *out, const Setting *setting, IdList list, size_t most);

/* Wraps the text to the page, with later lines indented, and empties it. */
void print_paragraph(Out *out, const Setting *setting, Out *text, size_t indent);

/* Sentences kept one a line: as wrapped text, as a JSON array, or on standard error. */
void print_lines(Out *out, const Setting *setting, const Out *lines, size_t indent);
void json_add_lines(Json *json, const char *key, const Out *lines);
void reply_lines(Reply *reply, const Out *lines);

/* Three cells: number, name and types. */
void grid_pokemon(Grid *grid, const Setting *setting, Id pokemon);
void grid_name(Grid *grid, Kind kind, Id id); /* empty for none */
void grid_margin(Grid *grid, const Setting *setting, int64_t margin);

/* Two cells, "generation" and "inverse", by which `team` reads a table back under its rules. */
void grid_rules(Grid *grid, const Dex *dex);

/* `headings` ends with NULL. The first leaves the row open. */
void grid_texts(Grid *grid, const char *const *texts);
void grid_heading(Grid *grid, const char *const *headings);

/* In columns, or as CSV under --csv. */
void grid_show(Grid *grid, const Setting *setting, Out *out);

void json_add_typing(Json *json, const char *key, Typing typing);

/* The keys `number`, `name` and `types`, in an object that is open. */
void json_add_pokemon_keys(Json *json, const Setting *setting, Id pokemon);
void json_add_pokemon(Json *json, const char *key, const Setting *setting, Id pokemon);
void json_add_names(Json *json, const char *key, const Setting *setting, IdList list);

#endif
