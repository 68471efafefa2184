# Finishes the template that xgettext makes. A wording with {s} becomes a singular and a plural, and
# one with holes is flagged, so that gettext's tools and editors hold a translation to them.

BEGIN { print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n" }

# The header that xgettext writes has the date, which would change every catalogue at each run.
NR == 1, /^$/ { next }

/^#,/ { next }

/^msgid / {
    if (/\{/) print "#, python-brace-format"
    many = substr($0, length("msgid ") + 1)
    counted = gsub(/\{s\}/, "s", many)
    gsub(/\{s\}/, "")
    print
    if (counted) print "msgid_plural " many
    next
}

/^msgstr / && counted {
    print "msgstr[0] \"\"\nmsgstr[1] \"\""
    next
}

{ print }
