#include "commands/prose.h"

#include "commands/grid.h"

static void print_line(Out *out, const arb_host *host, Text line, size_t column, size_t indent) {
    for (bool first = true; !text_empty(line); first = false) {
        Text word = scan_field(&line, " ");
        size_t width = text_columns(host, word);
        if (!first && column + 1 + width > PAGE_COLUMNS) {
            out_char(out, '\n');
            out_repeat(out, " ", column = indent);
        } else if (!first) {
            out_char(out, ' ');
            column++;
        }
        out_untrusted(out, word);
        column += width;
    }
    out_char(out, '\n');
}

void prose_print(Out *out, const arb_host *host, Text text, size_t column, size_t indent) {
    print_line(out, host, scan_field(&text, "\n"), column, indent);
    while (!text_empty(text)) {
        Text line = scan_field(&text, "\n");
        if (!text_empty(line)) out_repeat(out, " ", indent);
        print_line(out, host, line, indent, indent);
    }
}
