#include "cli/disk.h"
#include "commands/files.h"
#include "magic/notation/card_file/reader.h"
#include "magic/notation/cards/cards.h"
#include "support/check.h"

/* What tests/magic/cards-v2.index was imported from. */
static const char cards[] =
    "{'name':'Test Bolt','layout':'normal','type_line':'Instant','mana_cost':'{R}','colors':['R'],"
    " 'oracle_text':'Choose one —\\n• Draw a card. (Or not.)\\n• Scry 1.'}"
    "{'name':'Test Field','type':'Land','text':'({T}: Add {W}.)\\nThis land enters tapped.'}"
    "{'name':'Test Monk','type_line':'Creature — Monk','mana_cost':'{W}','power':'1',"
    " 'toughness':'1','oracle_text':'Level up {1} (Slowly.)\\nLEVEL 2-6\\n3/3\\nLEVEL 7+\\n4/4'}"
    "{'name':'Test Monk','layout':'token','type_line':'Token Creature — Monk','power':'5',"
    " 'toughness':'5'}"
    "{'name':'Test Gold','layout':'token','type_line':'Token Artifact — Gold'}"
    "{'name':'Test Crown','layout':'token','type_line':'Card'}"
    "{'name':'Test Emblem','layout':'emblem','type_line':'Emblem'}"
    "{'name':'Test Pup // Test Wolf','layout':'transform','card_faces':["
    " {'name':'Test Pup','type_line':'Creature','mana_cost':'{G}','power':'1','toughness':'1'},"
    " {'name':'Test Wolf','type_line':'Creature','mana_cost':'','power':'2','toughness':'2'}]}"
    "{'name':'Test Egg // Test Hen','faceName':'Test Hen','layout':'transform','type':'Creature',"
    " 'power':'2','toughness':'2'}"
    "{'name':'Test Egg // Test Hen','faceName':'Test Egg','layout':'transform','type':'Artifact',"
    " 'manaCost':'{2}'}";

/* The file has ' for each ". */
static Out index_of(const char *file) {
    arb_magic_import *import = card_import_new();
    CardReader *reader = card_reader_new(import);
    for (; *file; file++) {
        const char *byte = *file == '\'' ? "\"" : file;
        assert_int_equal(card_reader_feed(reader, (Text){byte, byte + 1}, NULL), ARB_OK);
    }
    assert_int_equal(card_reader_end(reader, NULL), ARB_OK);
    arb_magic_cards made;
    assert_int_equal(card_import_finish(import, &made, NULL), ARB_OK);
    Out bytes = {0};
    out_bytes(&bytes, made.bytes, made.size);
    card_reader_free(reader);
    card_import_free(import);
    return bytes;
}

static Out stored_index(const char *path) {
    arb_host disk = {.open = disk_open, .read = disk_read, .close = disk_close};
    Out bytes = {0};
    assert_int_equal(file_load(&(Request){.host = &disk}, path, INDEX_SIZE_LIMIT, &bytes, NULL),
                     ARB_OK);
    return bytes;
}

static CardIndex opened(const Out *bytes) {
    CardIndex index;
    assert_int_equal(card_index_open(out_contents(bytes), &index, NULL), ARB_OK);
    return index;
}

static Face face_named(const CardIndex *index, const char *name) {
    size_t at = 0;
    while (at < index->count && strcmp(card_index_face(index, at).name, name) != 0) at++;
    assert_true(at < index->count);
    return card_index_face(index, at);
}

static void assert_holds_the_cards(Out bytes) {
    CardIndex index = opened(&bytes);
    assert_int_equal(index.count, 9);
    Face bolt = face_named(&index, "Test Bolt"), field = face_named(&index, "Test Field");
    assert_string_equal(bolt.text, "Choose one —\n• Draw a card.\n• Scry 1.");
    assert_string_equal(bolt.cost, "{R}");
    assert_string_equal(bolt.colours, "R");
    assert_string_equal(bolt.layout, "normal");
    assert_false(bolt.is_token || bolt.lacks_text);
    assert_string_equal(field.text, "This land enters tapped.");
    assert_string_equal(field.cost, "");
    assert_string_equal(face_named(&index, "Test Monk").text,
                        "Level up {1}\nLEVEL 2-6\n3/3\nLEVEL 7+\n4/4");
    assert_true(face_named(&index, "Test Gold").is_token);
    assert_null(face_named(&index, "Test Pup").front_cost);
    assert_string_equal(face_named(&index, "Test Wolf").cost, "");
    assert_string_equal(face_named(&index, "Test Wolf").front_cost, "{G}");
    assert_string_equal(face_named(&index, "Test Hen").front_cost, "{2}");
    out_free(&bytes);
}

TEST(every_card_and_token_is_kept_as_printed) { assert_holds_the_cards(index_of(cards)); }

TEST(an_index_of_version_2_still_opens) {
    assert_holds_the_cards(stored_index(PROJECT_FOLDER "/tests/magic/cards-v2.index"));
}

/* What tests/magic/cards-v3.index was imported from. */
static const char printings[] =
    "{'name':'Test Elf','type_line':'Creature','power':'1','toughness':'1','arena_id':7}"
    "{'name':'Test Elf','type_line':'Creature','power':'1','toughness':'1','arena_id':5}"
    "{'name':'Test Pup // Test Wolf','arena_id':20,'layout':'transform','card_faces':["
    " {'name':'Test Pup','type_line':'Creature','power':'1','toughness':'1'},"
    " {'name':'Test Wolf','type_line':'Creature','power':'2','toughness':'2'}]}"
    "{'name':'Test Orb','type':'Artifact','identifiers':{'name':'No','mtgArenaId':'30'}}"
    "{'name':'Test Elf','layout':'token','type_line':'Token "
    "Creature','power':'5','toughness':'5','arena_id':40}"
    "{'name':'Test Imp','type':'Artifact','arena_id':null}";

static const char *printing_name(const Out *bytes, uint32_t id, uint32_t other_face) {
    CardDatabase database = {opened(bytes)};
    Face face;
    bool found;
    assert_int_equal(cards_find_printing(&database, id, other_face, &face, &found, NULL), ARB_OK);
    return found ? face.name : "";
}

static void assert_holds_the_printings(Out bytes) {
    assert_string_equal(printing_name(&bytes, 5, 0), "Test Elf");
    assert_string_equal(printing_name(&bytes, 7, 0), "Test Elf");
    assert_string_equal(printing_name(&bytes, 6, 0), "");
    assert_string_equal(printing_name(&bytes, 20, 21), "Test Pup");
    assert_string_equal(printing_name(&bytes, 21, 20), "Test Wolf");
    assert_string_equal(printing_name(&bytes, 30, 0), "Test Orb");
    assert_string_equal(printing_name(&bytes, 40, 0),
                        ""); /* its name would be read as the card's */
    out_free(&bytes);
}

TEST(each_printing_is_found_by_its_arena_id) { assert_holds_the_printings(index_of(printings)); }

TEST(an_index_of_version_3_still_opens) {
    assert_holds_the_printings(stored_index(PROJECT_FOLDER "/tests/magic/cards-v3.index"));
}

TEST(an_index_of_version_1_says_what_it_lacks) {
    Out bytes = stored_index(PROJECT_FOLDER "/tests/magic/cards-v1.index");
    CardIndex index = opened(&bytes);
    size_t lacking = 0;
    for (size_t at = 0; at < index.count; at++) {
        Face face = card_index_face(&index, at);
        assert_false(face.cost || face.front_cost || face.is_token);
        assert_int_equal(face.lacks_text, !*face.power);
        lacking += face.lacks_text;
    }
    assert_in_range(lacking, 1, index.count - 1);
    assert_int_equal(arb_magic_cards_check(&(arb_magic_cards){bytes.bytes, bytes.size}, NULL),
                     ARB_OK);
    out_free(&bytes);
}

TEST(a_released_face_has_no_known_cost) {
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_cards made;
    assert_int_equal(arb_magic_import_add(import, &(arb_magic_face){"Elf"}, NULL), ARB_OK);
    assert_int_equal(arb_magic_import_finish(import, &made, NULL), ARB_OK);
    CardIndex index = opened(&import->index);
    assert_null(face_named(&index, "Elf").cost);
    arb_magic_import_free(import);
}

TEST(any_changed_bit_is_refused) {
    Out bytes = index_of(cards);
    arb_magic_cards stored = {bytes.bytes, bytes.size};
    for (size_t bit = 0; bit < 8 * bytes.size; bit++) {
        unsigned char *byte = (unsigned char *)&bytes.bytes[bit / 8];
        *byte ^= (unsigned char)(1U << bit % 8);
        arb_error error;
        assert_int_equal(arb_magic_cards_check(&stored, &error), ARB_SYNTAX);
        assert_contains(error.message, bit / 8 < INDEX_COUNT_AT ? "card index" : "is damaged");
        *byte ^= (unsigned char)(1U << bit % 8);
    }
    assert_int_equal(arb_magic_cards_check(&stored, NULL), ARB_OK);
    out_free(&bytes);
}

TEST(a_token_neither_rivals_a_card_nor_drops_a_joke) {
    Out bytes = index_of("{'name':'Elf','type':'Token Creature','power':'5','toughness':'5'}"
                         "{'name':'Elf','type':'Creature','power':'1','toughness':'1',"
                         " 'isFunny':true}");
    CardDatabase database = {opened(&bytes)};
    Face faces[2];
    bool found = false;
    Text name = text_of("Elf");
    assert_int_equal(cards_scan_name(&database, &name, faces, &found, NULL), ARB_OK);
    assert_string_equal(faces[0].power, "1");
    out_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_and_token_is_kept_as_printed),
        cmocka_unit_test(an_index_of_version_2_still_opens),
        cmocka_unit_test(each_printing_is_found_by_its_arena_id),
        cmocka_unit_test(an_index_of_version_3_still_opens),
        cmocka_unit_test(an_index_of_version_1_says_what_it_lacks),
        cmocka_unit_test(a_released_face_has_no_known_cost),
        cmocka_unit_test(any_changed_bit_is_refused),
        cmocka_unit_test(a_token_neither_rivals_a_card_nor_drops_a_joke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
