#include "core/cells.h"

static bool is_separator(char c) { return c == ',' || c == ';' || c == '\t'; }

static Text trim_empty_cells(Text line) {
    while (!text_empty(line) && (is_separator(*line.at) || *line.at == ' ')) line.at++;
    while (!text_empty(line) && (is_separator(line.end[-1]) || line.end[-1] == ' ')) line.end--;
    return line;
}

/* Copies a cell from after its opening quote. False unless a separator or the end follows it. */
static bool copy_quoted(Text *rest, char **to) {
    while (!text_empty(*rest)) {
        char c = *rest->at++;
        if (c == '"' && scan_peek(rest) != '"') {
            while (scan_peek(rest) == ' ') rest->at++;
            return text_empty(*rest) || is_separator(*rest->at);
        }
        if (c == '"') rest->at++;
        *(*to)++ = c;
    }
    return false;
}

/* Copies a cell with no quotes. False if it opens a list, whose quotes are not a spreadsheet's. */
static bool copy_bare(Text *rest, char **to) {
    while (!text_empty(*rest) && !is_separator(*rest->at)) {
        if (*rest->at == '[') return false;
        *(*to)++ = *rest->at++;
    }
    return true;
}

static bool starts_quoted(Text rest) { return scan_char(&rest, '"'); }

Text cells_unwrap(Text line, char *buffer) {
    line = trim_empty_cells(line);
    char *to = buffer;
    for (Text rest = line; !text_empty(rest);) {
        bool quoted = starts_quoted(rest);
        if (quoted) scan_char(&rest, '"');
        if (!(quoted ? copy_quoted(&rest, &to) : copy_bare(&rest, &to))) return line;
        if (text_empty(rest)) break;
        char separator = *rest.at++;
        *to++ = (char)(quoted || starts_quoted(rest) ? '\t' : separator);
    }
    return trim_empty_cells((Text){buffer, to});
}
