/* What the library decides in `magic cards update`. Its host here serves files from memory, so the
 * real addresses are only their names. tests/system/test_card_update.sh has the tool's host. */
#include "commands/magic/card_source.h"
#include "support/check.h"
#include "support/mirror.h"

#define SCRYFALL "https://api.scryfall.com/bulk-data/oracle_cards"
#define MTGJSON "https://mtgjson.com/api/v5/AtomicCards.json.gz"
#define FILE_URL "https://files.test/cards"
#define LISTING(url) "{\"jsonl_download_uri\":\"" url "\"}"
#define INDEX "data/" CARD_INDEX_FILE
#define CARD(name)                                                                                 \
    "{\"name\":\"" name "\",\"type\":\"Creature\",\"power\":\"1\",\"toughness\":\"1\"}"

enum { DAY = 24 * 60 * 60 };

static uint64_t now;

static uint64_t read_clock(void *context) {
    (void)context;
    return now;
}

static void open_harness(Harness *harness) {
    harness_open(harness);
    harness->host.download = mirror_download;
    harness->host.clock = read_clock;
    now = 1000 * (uint64_t)DAY;
    harness_put(harness, SCRYFALL, text_of(LISTING(FILE_URL)));
    harness_put(harness, FILE_URL, text_of(CARD("Elf")));
    harness_put(harness, MTGJSON ".sha256", text_of(MIRROR_SHA256));
    harness_put(harness, MTGJSON, text_of(CARD("Imp")));
}

static bool downloads(Harness *harness, const char *question) {
    const char *answer = harness_ask(harness, question);
    assert_int_equal(harness->status, ARB_OK);
    return strstr(answer, "Imported 1 creature ") != NULL;
}

TEST(a_download_lasts_a_day_for_its_own_source) {
    Harness harness;
    open_harness(&harness);
    assert_true(downloads(&harness, "magic cards update"));
    now += DAY - 1;
    assert_false(downloads(&harness, "magic cards update"));
    now++;
    assert_true(downloads(&harness, "magic cards update"));
    assert_true(downloads(&harness, "magic cards update --force"));
    now--;
    assert_true(downloads(&harness, "magic cards update"));
    assert_true(downloads(&harness, "magic cards update --source mtgjson"));
    assert_contains(harness_ask(&harness, "magic card imp"), "Imp 1/1");
    assert_false(downloads(&harness, "magic cards update --source mtgjson"));
    harness.host.clock = NULL;
    assert_true(downloads(&harness, "magic cards update --source mtgjson"));
    harness_close(&harness);
}

TEST(every_printing_comes_from_another_file) {
    Harness harness;
    open_harness(&harness);
    harness_put(&harness, "https://api.scryfall.com/bulk-data/default_cards",
                text_of(LISTING("https://files.test/all")));
    harness_put(&harness, "https://files.test/all", text_of(CARD("Orc")));
    assert_true(downloads(&harness, "magic cards update"));
    assert_true(downloads(&harness, "magic cards update --printings"));
    assert_contains(harness_ask(&harness, "magic card orc"), "Orc 1/1");
    assert_contains(harness_ask(&harness, "magic cards update --printings --source mtgjson"),
                    "/AllPrintings.json.gz");
    harness_close(&harness);
}

TEST(an_index_that_has_changed_since_is_not_recent) {
    Harness harness;
    open_harness(&harness);
    assert_true(downloads(&harness, "magic cards update"));
    harness_ask(&harness, "magic cards import " MTGJSON);
    assert_true(downloads(&harness, "magic cards update"));
    ((char *)harness_get(&harness, INDEX).at)[INDEX_HEADER_SIZE] ^= 1;
    assert_contains(harness_ask(&harness, "magic card elf"), "the card index is damaged");
    assert_true(downloads(&harness, "magic cards update"));
    harness_put(&harness, "data/magic-cards.updated", text_of("86400000"));
    assert_true(downloads(&harness, "magic cards update"));
    harness_close(&harness);
}

static void assert_replies(const char *url, const char *question, const char *const (*cases)[2]) {
    for (; (*cases)[0]; cases++) {
        Harness harness;
        open_harness(&harness);
        harness_put(&harness, url, text_of((*cases)[0]));
        assert_contains(harness_ask(&harness, question), (*cases)[1]);
        assert_int_equal(harness_get(&harness, INDEX).at != NULL, harness.status == ARB_OK);
        harness_close(&harness);
    }
}

TEST(only_the_listing_itself_names_the_file) {
    static const char *const cases[][2] = {
        {"\uFEFF" LISTING("https:\\/\\/files.test\\/c\\u0061rds") "\r\n", "Imported"},
        {"{\"a\":" LISTING("x") ",\"jsonl_download_uri\":\"" FILE_URL "\",\"b\":\"y\"}",
         "Imported"},
        {"{\"data\":[" LISTING(FILE_URL) "]}", "not Scryfall's bulk data"},
        {"{\"download_uri\":\"" FILE_URL "\"}", "not Scryfall's bulk data"},
        {"{\"jsonl_download_uri\":null,\"uri\":\"" FILE_URL "\"}", "not Scryfall's bulk data"},
        {"{\"jsonl_download_uri\":\"" FILE_URL "\"", "not Scryfall's bulk data"},
        {LISTING(FILE_URL "\\u0000"), "not Scryfall's bulk data"},
        {LISTING("http://files.test/cards"), "not an https address"},
        {LISTING("file:///cards"), "not an https address"},
        {LISTING(FILE_URL "\\n"), "not an https address"},
        {LISTING(FILE_URL "s"), FILE_URL "s: no such server"},
        {NULL},
    };
    assert_replies(SCRYFALL, "magic cards update", cases);
}

TEST(a_checksum_is_64_digits_with_or_without_a_name) {
    static const char *const cases[][2] = {
        {MIRROR_SHA256 "\r\n", "Imported"},
        {MIRROR_SHA256 "  AtomicCards.json.gz\n", "Imported"},
        {"\uFEFF " MIRROR_SHA256, "Imported"},
        {"0123456789ABCDEF0123456789ABCDEF0123456789ABCDEF0123456789ABCDEF", "Imported"},
        {"0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdee", "published SHA-256"},
        {MIRROR_SHA256 "0", "not a SHA-256"},
        {&MIRROR_SHA256[1], "not a SHA-256"},
        {NULL},
    };
    assert_replies(MTGJSON ".sha256", "magic cards update --source mtgjson", cases);
}

TEST(a_host_of_an_earlier_release_or_a_wrong_address_is_refused) {
    Harness harness;
    open_harness(&harness);
    assert_contains(harness_ask(&harness, "magic cards update --url cards.json"),
                    "--url: \"cards.json\" is not an http or https address");
    harness.host.download = NULL;
    assert_contains(harness_ask(&harness, "magic cards update"), "nothing can be downloaded here");
    assert_int_equal(harness.status, ARB_IO);
    harness_close(&harness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_download_lasts_a_day_for_its_own_source),
        cmocka_unit_test(every_printing_comes_from_another_file),
        cmocka_unit_test(an_index_that_has_changed_since_is_not_recent),
        cmocka_unit_test(only_the_listing_itself_names_the_file),
        cmocka_unit_test(a_checksum_is_64_digits_with_or_without_a_name),
        cmocka_unit_test(a_host_of_an_earlier_release_or_a_wrong_address_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
