# Writes the tables of src/core/catalogues.h. It reads "language CODE" and then that catalogue, sorted
# and unwrapped, for each language. A catalogue's strings have C's escapes already.

function quoted(line) {
    sub(/^[^"]*"/, "", line)
    sub(/"$/, "", line)
    gsub(/\?\?/, "?\\?", line) # which could start a trigraph
    return line
}

function size_of(string) {
    gsub(/\\./, "x", string)
    return length(string) + 1
}

/^language / { codes[++languages] = $2 }

english == "" && /Plural-Forms:/ {
    rules[languages] = $0
    sub(/.*plural=/, "", rules[languages])
    sub(/;?\\n.*/, "", rules[languages])
}

/^msgid / {
    english = quoted($0)
    if (english != "" && languages == 1) messages[++count] = english
}

/^msgstr( |\[0\])/ { forms[english, languages] = quoted($0) }

/^msgstr\[[1-9]\]/ { forms[english, languages] = forms[english, languages] "\\f" quoted($0) }

END {
    print "/* Made from po/tool by scripts/translations. */\n/* clang-format off */"
    print "#include \"core/catalogues.h\"\n"
    printf "const char *const language_codes[] = {\"en\", "
    for (l = 1; l <= languages; l++) printf "\"%s\", ", codes[l]
    print "NULL};\n\nunsigned catalogue_form(unsigned language, uint64_t n) {"
    for (l = 1; l <= languages; l++)
        printf "    if (language == %d) return (unsigned)(%s);\n", l, rules[l]
    print "    return n != 1;\n}\n\nconst char catalogue_text[] ="
    for (m = 1; m <= count; m++) {
        starts[m] = size + 0
        for (l = 0; l <= languages; l++) {
            string = l ? forms[messages[m], l] : messages[m]
            printf "%s\"%s\\0\"\n", l ? "        " : "    ", string
            size += size_of(string)
        }
    }
    printf ";\n\nconst uint32_t catalogue_starts[] = {"
    for (m = 1; m <= count; m++) printf "%s%d,", m % 12 == 1 ? "\n    " : " ", starts[m]
    print "\n};\n\nconst size_t catalogue_size = " count ";"
}
