#include "commands/pokemon/common.h"

#include "commands/prose.h"
#include "pokemon/notation/formats.h"

const Option pokemon_gen_option = {
    .name = "gen",
    .letter = 'g',
    .value = "N",
    .help = "that generation's rules and dex: 1-9 (the latest by default), or champions",
};
const Option pokemon_format_option = {
    .name = "format",
    .value = "ID",
    .help = "a tier or regulation, such as gen9ou or gen9vgc2025regi, with its generation",
};
const Option pokemon_classic_option = {
    .name = "classic",
    .help = "numbers 1-100, with their generation 1 types under today's chart",
};
const Option pokemon_inverse_option = {.name = "inverse", .help = "an inverse battle"};
const Option pokemon_lang_option = {
    .name = "lang",
    .value = "LANGUAGE",
    .choices = pokemon_languages,
    .help = "the language of the Pokémon's names in the answer",
};
const Option pokemon_csv_option = {.name = "csv", .help = "print the table for a spreadsheet"};
const Option pokemon_top_option = {.name = "top", .value = "N", .help = "show the best N"};

static arb_status read_generation(const Request *request, Rules *rules, Refusal *error) {
    const Word *word = request_find(request, &pokemon_gen_option);
    if (!word) return ARB_OK;
    return blame_option(&pokemon_gen_option,
                        rules_read_generation(word->text, "--gen", rules, error), error);
}

static arb_status take_format(Text name, Rules *rules, Refusal *error) {
    const Format *format;
    arb_status status = format_find(name, &format, error);
    if (status != ARB_OK) REFUSAL_APPEND(error, "; \"{command}\" lists them", "pokemon formats");
    TRY(status);
    Rules own = rules_of_format(format);
    if (rules->classic || (rules->generation && rules->generation != own.generation) ||
        rules->champions > own.champions)
        return REFUSE(error, ARB_USAGE, "format-of-other-rules",
                      "{format} sets its own generation, and another is given", format->id);
    own.inverse = rules->inverse;
    *rules = own;
    return ARB_OK;
}

arb_status setting_read(const Request *request, Setting *setting, Refusal *error) {
    Rules rules = {.classic = request_has(request, &pokemon_classic_option),
                   .inverse = request_has(request, &pokemon_inverse_option)};
    TRY(read_generation(request, &rules, error));
    const Word *format = request_find(request, &pokemon_format_option);
    if (format)
        TRY(blame_option(&pokemon_format_option, take_format(format->text, &rules, error), error));
    setting->request = request;
    setting->language = request_choice(request, &pokemon_lang_option, ENGLISH);
    setting->csv = request_has(request, &pokemon_csv_option);
    if (setting->csv && request->json)
        return REFUSE(error, ARB_USAGE, "csv-with-json", "give --csv or --json, and not both");
    return blame_option(&pokemon_gen_option, pokemon_open(rules, &setting->dex, error), error);
}

arb_status setting_read_id(const Setting *setting, const Option *option, Kind kind, Id none, Id *id,
                           Refusal *error) {
    const Word *word = request_find(setting->request, option);
    if (!word) return ARB_OK;
    *id = none;
    if (text_is(word->text, "none") || text_is(word->text, "no ability")) return ARB_OK;
    return blame_option(option, pokemon_find(&setting->dex, kind, word->text, id, error), error);
}

arb_status setting_top(const Setting *setting, size_t most, size_t *top, Refusal *error) {
    int64_t value = 0;
    TRY(request_integer(setting->request, &pokemon_top_option, 1, (int64_t)most, &value, error));
    if (value) *top = (size_t)value;
    return ARB_OK;
}

void print_more(Out *out, const Setting *setting, size_t shown, size_t count) {
    if (shown == count || request_has(setting->request, &pokemon_top_option)) return;
    out_format(out, "and %zu more: --top %zu shows them all\n", count - shown, count);
}

void print_pokemon(Out *out, const Setting *setting, Id pokemon) {
    out_string(out, pokemon_local_name(pokemon, setting->language).string);
}

void print_typing(Out *out, Typing typing) {
    for (int i = 0; i < typing_size(typing); i++) {
        if (i) out_char(out, '/');
        out_string(out, type_name(typing.types[i]));
    }
}

void print_score(Out *out, int64_t score) {
    enum { PARTS = 1000 }; /* in which an eighth is whole */
    int64_t half = score < 0 ? -SCORE_UNIT / 2 : SCORE_UNIT / 2;
    out_fraction(out, (score * PARTS + half) / SCORE_UNIT, PARTS);
}

void print_margin(Out *out, int64_t margin) {
    if (margin > 0) out_char(out, '+');
    print_score(out, margin);
}

void print_merit(Out *out, Merit merit, size_t opponents) {
    out_format(out, "beats %d of %zu opponent%s, with a margin of ", merit.answered, opponents,
               plural(opponents));
    print_margin(out, merit.margin);
    out_string(out, " in all");
}

void json_add_merit_keys(Json *json, Merit merit) {
    json_add_integer(json, "answered", merit.answered);
    json_add_fraction(json, "margin", merit.margin, SCORE_UNIT);
}

void print_pokemon_list(Out *out, const Setting *setting, IdList list, size_t most) {
    if (list.count == most + 1) most++; /* "and 1 more" is no shorter than the name */
    for (size_t i = 0; i < list.count && i < most; i++) {
        if (i) out_string(out, ", ");
        print_pokemon(out, setting, list.ids[i]);
    }
    if (list.count > most) out_format(out, " and %zu more", list.count - most);
}

void print_paragraph(Out *out, const Setting *setting, Out *text, size_t indent) {
    Text rest = out_contents(text);
    scan_spaces(&rest);
    size_t column = text->size - text_size(rest);
    out_repeat(out, " ", column);
    prose_print(out, setting->request->host, rest, column, indent);
    out_free_draft(text, out);
    *text = (Out){0};
}

void print_lines(Out *out, const Setting *setting, const Out *lines, size_t indent) {
    for (Text rest = out_contents(lines); !text_empty(rest);) {
        out_repeat(out, " ", indent);
        prose_print(out, setting->request->host, scan_field(&rest, "\n"), indent, indent + 2);
    }
    if (out->status == ARB_OK) out->status = lines->status;
}

void json_add_lines(Json *json, const char *key, const Out *lines) {
    json_open_array(json, key);
    for (Text rest = out_contents(lines); !text_empty(rest);)
        json_add_text(json, NULL, scan_field(&rest, "\n"));
    json_close(json);
    if (json->out->status == ARB_OK) json->out->status = lines->status;
}

void reply_lines(Reply *reply, const Out *lines) {
    for (Text rest = out_contents(lines); !text_empty(rest);) {
        Text line = scan_field(&rest, "\n");
        reply_note(reply, "%.*s", (int)text_size(line), line.at);
    }
}

void grid_pokemon(Grid *grid, const Setting *setting, Id pokemon) {
    grid_integer(grid, pokemon_number(pokemon));
    print_pokemon(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), setting, pokemon);
    print_typing(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), pokemon_typing(&setting->dex, pokemon));
}

void grid_name(Grid *grid, Kind kind, Id id) {
    const char *name = pokemon_name(kind, id);
    grid_text(grid, name ? name : "");
}

void grid_margin(Grid *grid, const Setting *setting, int64_t margin) {
    Style style = margin > 0 ? STYLE_GREEN : margin < 0 ? STYLE_RED : STYLE_PLAIN;
    Out *cell = grid_cell(grid, CELL_NUMBER, style);
    if (margin > 0 && !setting->csv) out_char(cell, '+');
    print_score(cell, margin);
}

void grid_rules(Grid *grid, const Dex *dex) {
    if (dex->rules.classic || dex->rules.champions) {
        grid_text(grid, dex->rules.classic ? "classic" : "champions");
    } else {
        grid_integer(grid, dex->generation);
    }
    grid_text(grid, dex->rules.inverse ? "yes" : "");
}

void grid_texts(Grid *grid, const char *const *texts) {
    while (*texts) grid_text(grid, *texts++);
}

void grid_heading(Grid *grid, const char *const *headings) {
    grid_texts(grid, headings);
    grid_end_row(grid);
}

void grid_show(Grid *grid, const Setting *setting, Out *out) {
    if (setting->csv) {
        grid_print_csv(grid, out);
    } else {
        grid_print(grid, setting->request->host, out);
    }
}

void json_add_typing(Json *json, const char *key, Typing typing) {
    json_open_array(json, key);
    for (int i = 0; i < typing_size(typing); i++)
        json_add_string(json, NULL, type_name(typing.types[i]));
    json_close(json);
}

void json_add_pokemon_keys(Json *json, const Setting *setting, Id pokemon) {
    json_add_integer(json, "number", pokemon_number(pokemon));
    json_add_string(json, "name", pokemon_local_name(pokemon, setting->language).string);
    json_add_typing(json, "types", pokemon_typing(&setting->dex, pokemon));
}

void json_add_pokemon(Json *json, const char *key, const Setting *setting, Id pokemon) {
    json_open_object(json, key);
    json_add_pokemon_keys(json, setting, pokemon);
    json_close(json);
}

void json_add_names(Json *json, const char *key, const Setting *setting, IdList list) {
    json_open_array(json, key);
    for (size_t i = 0; i < list.count; i++)
        json_add_string(json, NULL, pokemon_local_name(list.ids[i], setting->language).string);
    json_close(json);
}
