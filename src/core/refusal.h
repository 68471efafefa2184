/* Refusals as data: a stable code, the values in the message, and the place of the fault. Inside
 * the library every function that can fail takes a `Refusal *error`, which may be NULL. */
#ifndef CORE_REFUSAL_H
#define CORE_REFUSAL_H

#include "core/named.h"
#include "core/unicode.h"

typedef struct {
    enum { ARGUMENT_NUMBER, ARGUMENT_WORDS, ARGUMENT_TYPED, ARGUMENT_CHOICES } kind;
    int64_t number;
    Text text;
    const char *const *choices;
} Argument;

enum { MOST_CLAUSES = 4, MOST_WORDED_PLACES = 4, PLACE_ARGUMENTS = 2 };

/* A place such as "line 3: ". Its arguments are numbers and literals. */
typedef struct {
    const char *wording;
    Argument arguments[PLACE_ARGUMENTS];
    size_t count;
    size_t size, size_after; /* in the message: its own, and that of the places after it */
} WordedPlace;

/* How a message was put together, so that it can be told in another language. */
typedef struct {
    const char *clauses[MOST_CLAUSES];      /* the wordings of the cause and of each remedy */
    WordedPlace places[MOST_WORDED_PLACES]; /* the nearest to the cause first */
    size_t clause_count, place_count;
    size_t places_size; /* of all that stands before the cause */
} Telling;

static inline void telling_clear(Telling *telling) {
    telling->clause_count = telling->place_count = telling->places_size = 0;
}

/* Nothing in it is set until a call fails, so it need not be zeroed. */
typedef struct {
    arb_status status;
    const char *code;
    char message[ARB_MESSAGE_SIZE]; /* the place and the cause: one line, safe to print */
    NamedValues arguments, place;
    Telling telling;
} Refusal;

/* Makes it safe to read before any call has failed, for less than zeroing it would cost. */
static inline void refusal_clear(Refusal *error) {
    error->status = ARB_OK;
    error->code = NULL;
    error->message[0] = 0;
    named_clear(&error->arguments);
    named_clear(&error->place);
    telling_clear(&error->telling);
}

/* Returns a failed status to the caller. Only for use where nothing is left to free. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        arb_status tried = (call);                                                                 \
        if (tried != ARB_OK) return tried;                                                         \
    } while (0)

static inline Argument argument_number(int64_t number) {
    return (Argument){ARGUMENT_NUMBER, .number = number};
}
static inline Argument argument_unsigned(uint64_t number) {
    return argument_number(number > INT64_MAX ? INT64_MAX : (int64_t)number);
}
static inline Argument argument_words(const char *words) {
    return (Argument){ARGUMENT_WORDS, .text = text_of(words)};
}
static inline Argument argument_typed(Text text) {
    return (Argument){ARGUMENT_TYPED, .text = text};
}
static inline Argument argument_choices(const char *const *choices) {
    return (Argument){ARGUMENT_CHOICES, .choices = choices};
}

/* clang-format off */
#define ARGUMENT(value) _Generic((value), Text: argument_typed, char *: argument_words, \
    const char *: argument_words, const char **: argument_choices, \
    const char *const *: argument_choices, unsigned long: argument_unsigned, \
    unsigned long long: argument_unsigned, default: argument_number)(value)
/* clang-format on */

/* A wording, its values as an array of T with each made by F, and their count. */
#define WORDING_0(T, F, text) text, NULL, 0
#define WORDING_1(T, F, text, a) text, (const T[]){F(a)}, 1
#define WORDING_2(T, F, text, a, b) text, (const T[]){F(a), F(b)}, 2
#define WORDING_3(T, F, text, a, b, c) text, (const T[]){F(a), F(b), F(c)}, 3
#define WORDING_4(T, F, text, a, b, c, d) text, (const T[]){F(a), F(b), F(c), F(d)}, 4
#define WORDING_5(T, F, text, a, b, c, d, e) text, (const T[]){F(a), F(b), F(c), F(d), F(e)}, 5
#define WORDING_6(T, F, text, a, b, c, d, e, f)                                                    \
    text, (const T[]){F(a), F(b), F(c), F(d), F(e), F(f)}, 6
#define WORDING_7(T, F, text, a, b, c, d, e, f, g)                                                 \
    text, (const T[]){F(a), F(b), F(c), F(d), F(e), F(f), F(g)}, 7
#define WORDING_PICK(text, a, b, c, d, e, f, g, name, ...) name
#define WORDING_OF(T, F, ...)                                                                      \
    WORDING_PICK(__VA_ARGS__, WORDING_7, WORDING_6, WORDING_5, WORDING_4, WORDING_3, WORDING_2,    \
                 WORDING_1, WORDING_0, 0)                                                          \
    (T, F, __VA_ARGS__)
#define WORDING(...) WORDING_OF(Argument, ARGUMENT, __VA_ARGS__)

void refusal_set(Refusal *error, arb_status status, const char *code, const char *wording,
                 const Argument *arguments, size_t count);
void refusal_append(Refusal *error, const char *wording, const Argument *arguments, size_t count);

/* return REFUSE(error, ARB_LIMIT, "too-many-cards", "{text} has over {most} cards", text, 40);
 *
 * The wording starts in lower case and has no full stop. Each {name} takes the next value, and
 * names it in `arguments`: a whole number, a string of the project's own words, a list of them
 * that ends with NULL ("a, b or c"), or a Text that the user typed, which is quoted, shortened and
 * escaped. {s} takes none, and is the plural ending for the number before it. These are macros so
 * that analysers see the status returned. */
#define REFUSAL_SET(error, status, code, ...) refusal_set(error, status, code, WORDING(__VA_ARGS__))
#define REFUSE(error, status, code, ...) (REFUSAL_SET(error, status, code, __VA_ARGS__), (status))
#define REFUSE_MEMORY(error) REFUSE(error, ARB_LIMIT, "out-of-memory", "out of memory")

static inline bool refusal_is_of_memory(const Refusal *refusal) {
    return !strcmp(refusal->code, "out-of-memory");
}

/* Adds to the message and its arguments: REFUSAL_APPEND(error, "; try {remedy}", remedy). */
#define REFUSAL_APPEND(error, ...) refusal_append(error, WORDING(__VA_ARGS__))

/* Where the fault is. Each sets a key of `place`, and puts its words before the message. A key
 * keeps the first value that it is given, which is from the call nearest to the fault. */
void refusal_in_file(Refusal *error, const char *path);            /* "board.txt: " */
void refusal_in_option(Refusal *error, const char *name);          /* "--life: ", for "life" */
void refusal_in(Refusal *error, const char *key, uint64_t number); /* "line 3: ", "trick 2: " */

/* For a place that the message words in its own way, or has named already. */
void refusal_mark_option(Refusal *error, const char *name);
void refusal_mark_number(Refusal *error, const char *key, uint64_t number);
void refusal_mark_word(Refusal *error, const char *key, const char *word);
void refusal_prefix(Refusal *error, const char *format, ...) PRINTF_LIKE(2);

/* For a place in words of the project's own: REFUSAL_PLACE(error, "deal {deal}", number). */
#define REFUSAL_PLACE(error, ...) refusal_place(error, WORDING(__VA_ARGS__))
void refusal_place(Refusal *error, const char *wording, const Argument *arguments, size_t count);

/* For the public functions: hands the status and message to the caller's `error`, if there is one
 * and the call failed. Returns `status`. */
arb_status refusal_export(arb_status status, const Refusal *refusal, arb_error *error);

#endif
