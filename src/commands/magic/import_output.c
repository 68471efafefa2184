#include "commands/magic/import_output.h"

typedef struct {
    size_t creatures, faces, tokens; /* a token is neither of the others */
} Counts;

static Counts count_faces(const CardIndex *index) {
    Counts counts = {0};
    for (size_t at = 0; at < index->count; at++) {
        Face face = card_index_face(index, at);
        counts.tokens += face.is_token;
        counts.faces += !face.is_token;
        counts.creatures += !face.is_token && face_fights(&face);
    }
    return counts;
}

void import_add_members(Json *json, const CardIndex *index, const char *path) {
    Counts counts = count_faces(index);
    json_add_integer(json, "creatures", (int64_t)counts.creatures);
    json_add_integer(json, "faces", (int64_t)counts.faces);
    json_add_integer(json, "tokens", (int64_t)counts.tokens);
    json_add_integer(json, "arena_ids", (int64_t)index->id_count);
    json_add_string(json, "path", path);
}

void import_print(Out *out, const CardIndex *index, const char *path) {
    size_t creatures = count_faces(index).creatures;
    out_format(out, "Imported %zu creature%s into ", creatures, plural(creatures));
    out_untrusted(out, text_of(path));
    out_char(out, '\n');
}
