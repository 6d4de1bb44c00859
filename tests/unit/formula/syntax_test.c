/* The grammar, and what is said of each fault. */
#include "support/blocks.h"
#include "support/language.h"

static vw_world *world;

typedef struct example {
    const char *formula;
    float value; /* at x = 2, y = 3, z = 5 */
} example;

static const example examples[] = {
    {"1 + x * y", 7},
    {"(1 + x) * y", 9},
    {"z - y - x", 0},
    {"60 / z / x", 6},
    {"60 / z * x", 24},
    {"-x ^ 2", -4},
    {"x * y ^ 2", 18},
    {"(x ^ 3) ^ 2", 64},
    {"x ^ -2 + 0 ^ 0", 1.25F},
    {"x ^ 32", 0x1p32F},
    {"z - -x * +y", 11},
    {"x + 2 < y + 2", 1},
    {"x < y < z", 1},
    {"z > y > x", 1},
    {"(z > y) > x", 0},
    {"x == 2 != 1 <= 0", 0},
    {"not x > y", 1},
    {"not -x", 1},
    {"not not z", 1},
    {"not x and 0", 0},
    {"x or y and 0", 1},
    {"x < y and y < z or 0", 1},
    {"0 < x and not y < x < z", 1},
    {"-1 or 0", 0},
    {"1e2 + 1E+1 + 25e-2 + .5 + 2.", 112.75F},
    {"0.000000000000000000000000000000000000000000000125e45", 0.125F},
    {"3.14159265358979323846264338327950288", 3.14159265F},
    {"1e99999999999999999999", 1e30F},
    {"-1e-31", 0},
    {"16777216 + 1 + 1", 16777216},
    {"a = x + 1; a = a * a; a;", 9},
    {"x = x * 10; x + y", 23},
    {"min = 7; min(min, 9, z + 3,)", 7},
    {"h = 100; s = h; smooth_min(0, 0, 4) + terrace(7, 5, 1) + s", 104},
    {"clamp(high=y, v=z, low=x) + length(y, 4)", 8},
    {"# it's (first\r\n\tx # second\n+ y#third", 5},
    {"noise('# é', 9) < 2", 1},
    {"sea_level", 62},
    {"mod(-7, y) + mod(7, -y) * 10 + mod(x, 0)", -18},
};

TEST(operators_bind_as_the_manual_says) {
    for (size_t i = 0; i < COUNT(examples); i++) {
        const float got = formula_at_block(world, examples[i].formula, (vw_cell3){2, 3, 5});
        if (!same_bits(got, examples[i].value))
            fail_at(__FILE__, __LINE__, "%s is %.9g", examples[i].formula, (double)got);
    }
}

TEST(numbers_ignore_the_locale) {
    use_decimal_comma();
    CHECK(formula_at_block(world, "max(1.5,2.25)", (vw_cell3){0, 0, 0}) == 2.25F);
}

/* An @ marks the place of the fault. */
typedef struct fault {
    const char *formula;
    vw_status code;
    const char *message;
} fault;

static const fault faults[] = {
    {"1 +@", VW_ERROR_FORMAT, "expected a value, but the formula ends"},
    {"(1 + 2@", VW_ERROR_FORMAT, "expected an operator or )"},
    {"1 + 2@)", VW_ERROR_FORMAT, "expected an operator or the end, not \")\""},
    {"2@x", VW_ERROR_FORMAT, "not \"x\""},
    {"a = 1\n@a + 2", VW_ERROR_FORMAT, "a ; and then"},
    {"a = 1;@", VW_ERROR_FORMAT, "expected a value"},
    {"1; @2", VW_ERROR_FORMAT, "the value has been given"},
    {"@and = 1; 2", VW_ERROR_FORMAT, "not \"and\""},
    {"x @** 2", VW_ERROR_FORMAT, "Write a ^ 2"},
    {"x @% 2", VW_ERROR_FORMAT, "Write mod(a, b)"},
    {"x @&& z", VW_ERROR_FORMAT, "Write and"},
    {"x @|| z", VW_ERROR_FORMAT, "Write or"},
    {"@!x", VW_ERROR_FORMAT, "Write not"},
    {"x @? 1 : 2", VW_ERROR_FORMAT, "Write if("},
    {"x + 1 @= 2", VW_ERROR_FORMAT, "To compare, write =="},
    {"x + cone @= 2", VW_ERROR_FORMAT, "To compare, write =="},
    {"max(cone @= 2, 1)", VW_ERROR_FORMAT, "To compare, write =="},
    {"x @// why", VW_ERROR_FORMAT, "A comment starts with #"},
    {"x ^ 2 @^ 2", VW_ERROR_FORMAT, "in brackets"},
    {"# é\r\nrandom('é') @\u2212 1", VW_ERROR_FORMAT, "\"\u2212\". Outside quotes and comments, a formula is ASCII"},
    {"random(@\"a\")", VW_ERROR_FORMAT, "single quotes"},
    {"random(@'a)\n')", VW_ERROR_FORMAT, "not closed"},
    {"random(@a)", VW_ERROR_FORMAT, "a name in single quotes"},
    {"noise(@x, z)", VW_ERROR_FORMAT, "single quotes; write noise('name', wavelength"},
    {"@volcano", VW_ERROR_UNKNOWN, "\"volcano\"; it is no local name"},
    {"@arctangent(x)", VW_ERROR_UNKNOWN, "lists the functions"},
    {"x ^ @0.5", VW_ERROR_RANGE, "pow(a, b)"},
    {"x ^ @33", VW_ERROR_RANGE, "-32 to 32"},
    {"x ^ @z", VW_ERROR_RANGE, "literal"},
    {"1 +\n\n  @moistrue", VW_ERROR_UNKNOWN, "unknown name \"moistrue\"; did you mean \"moisture\"?"},
    {"@lerp(0, 1, x)", VW_ERROR_UNKNOWN, "unknown function \"lerp\". Write mix(a, b, t)"},
    {"@round(x)", VW_ERROR_UNKNOWN, "Write floor(v + 0.5)"},
    {"2 * @pi", VW_ERROR_UNKNOWN, "unknown name \"pi\". Write 3.14159265"},
    {"stop = 1; @step", VW_ERROR_UNKNOWN, "did you mean \"stop\"?"},
    {"@conne", VW_ERROR_UNKNOWN, "did you mean \"cone\"?"},
    {"ridges = 1; @ridge", VW_ERROR_UNKNOWN, "did you mean \"ridges\"?"},
    {"a = @a; 1", VW_ERROR_UNKNOWN, "unknown name \"a\""},
    {"@smoothstp(0, 1, x)", VW_ERROR_UNKNOWN, "unknown function \"smoothstp\"; did you mean \"smoothstep\"?"},
    {"noise('a', 9, @octave=2)", VW_ERROR_UNKNOWN, "has no \"octave\"; write noise('name', wavelength, octaves=1"},
    {"noise('a', 9, kind=@'ridge')", VW_ERROR_UNKNOWN, "'ridged'"},
    {"is_material(@'ores')", VW_ERROR_UNKNOWN, "did you mean \"ore\"?"},
    {"weight(@'plain')", VW_ERROR_UNKNOWN, "did you mean \"plains\"?"},
    {"weight(@'')", VW_ERROR_UNKNOWN, "biomes"},
    {"image(@'mask')", VW_ERROR_UNKNOWN, "'mask' is not among the images"},
    {"@noise + 1", VW_ERROR_FORMAT, "is a function; write noise('name', wavelength"},
    {"@x(1)", VW_ERROR_FORMAT, "takes no brackets"},
    {"@cone(1)", VW_ERROR_FORMAT, "takes no brackets"},
    {"abs(1, @2)", VW_ERROR_FORMAT, "one argument too many; write abs(v)"},
    {"mix(1, 2@)", VW_ERROR_FORMAT, "t is missing; write mix(a, b, t)"},
    {"mix(1, @a=2, t=3)", VW_ERROR_FORMAT, "a is given twice"},
    {"mix(a=1, @2, 3)", VW_ERROR_FORMAT, "all need names"},
    {"min(1@)", VW_ERROR_FORMAT, "a second value"},
    {"noise('a', @x)", VW_ERROR_TYPE, "the wavelength of noise() must be a constant"},
    {"noise('a', @1.5)", VW_ERROR_RANGE, "wavelength is 1.5; it must be 2 to 1000000"},
    {"noise('a', 9, @2.5)", VW_ERROR_RANGE, "octaves is 2.5; it must be a whole number"},
    {"noise('a', 9, stretch=@0.1)", VW_ERROR_RANGE, "at least 2 blocks"},
    {"spot_x('a', 9, @1.5)", VW_ERROR_RANGE, "jitter is 1.5"},
    {"at(@0.5, 0, x)", VW_ERROR_RANGE, "dx is 0.5"},
    {"at(1, 0, @x + y)", VW_ERROR_INVALID, "a value of a column, but this reads y"},
    {"@at(1, 0, at(1, 0, at_spot('a', 9, x)))", VW_ERROR_LIMIT, "only 2 deep"},
    {"curve(x, 0: 1@)", VW_ERROR_FORMAT, "at least two"},
    {"curve(x, 0@, 1)", VW_ERROR_FORMAT, "a colon"},
    {"curve(x, 1: 1, @1: 2)", VW_ERROR_RANGE, "x must rise"},
    {"curve(x, 0: @z, 1: 2)", VW_ERROR_RANGE, "constants"},
    {"curve(x,0:0,1:0,2:0,3:0,4:0,5:0,6:0,7:0,8:0,9:0,10:0,11:0,12:0,13:0,14:0,15:0,@16:0)", VW_ERROR_LIMIT,
     "16 knots"},
    {"1 + @uplift", VW_ERROR_INVALID, "only the landform \"continents\" has"},
    {"1 + @depth", VW_ERROR_INVALID, "only a surface rule can read"},
};

/* Faults of a formula that replaces the height. */
static const fault faults_of_stage[] = {
    {"height + @slope", VW_ERROR_INVALID, "this reads \"slope\", which belongs to a later stage"},
    {"at(1, 1, @top)", VW_ERROR_INVALID, "later stage"},
    {"2 * @steep", VW_ERROR_INVALID, "\"steep\" reads \"slope\", which belongs to a later stage"},
    {"@y", VW_ERROR_INVALID, "Use height"},
    {"@random3('a')", VW_ERROR_INVALID, "\"random3\" reads \"y\""},
};

static vw_definition *with_entries(void) {
    vw_definition *definition = blank_page(0);
    add_formula(definition, "cone", "100 - length(x, z)");
    add_formula(definition, "steep", "at(1, 0, slope) > 1");
    return definition;
}

static vw_status try_at(const char *path, const char *formula) {
    if (strcmp(path, "formula") == 0) return try_formula(world, formula);
    vw_definition *definition = with_entries();
    OK(vw_definition_set_text(definition, path, formula, &error));
    return try_definition(definition);
}

static void check_fault(const fault *f, const char *path) {
    const char *mark = strchr(f->formula, '@');
    script formula = {0}, place = {0};
    write_on(&formula, "%.*s%s", (int)(mark - f->formula), f->formula, mark + 1);
    uint32_t line = 1, column = 1;
    for (const char *c = f->formula; c < mark; c++) {
        line += *c == '\n';
        column = *c == '\n' ? 1 : column + ((*c & 0xC0) != 0x80);
    }
    write_on(&place, "line %u, column %u", line, column);
    const vw_status status = try_at(path, formula.chars);
    if (status != f->code || error.line != line || error.column != column || strcmp(error.path, path) != 0)
        fail_at(__FILE__, __LINE__, "%s gave %s: %s", f->formula, vw_status_name(status), error.message);
    REFUSED(status, f->code, f->message, place.chars);
    free(formula.chars);
    free(place.chars);
}

TEST(a_fault_has_its_path_line_and_column) {
    for (size_t i = 0; i < COUNT(faults); i++) {
        check_fault(&faults[i], "formula");
        if (faults[i].code != VW_ERROR_INVALID) check_fault(&faults[i], "formulas.steep.value");
    }
    for (size_t i = 0; i < COUNT(faults_of_stage); i++) check_fault(&faults_of_stage[i], "terrain.height");
    REFUSED(try_formula(world, " # nothing"), VW_ERROR_FORMAT, "formula", "empty");
}

TEST(entries_come_in_any_order_and_hide_built_in_names) {
    vw_definition *definition = blank_page(0);
    add_formula(definition, "total", "a + ab + slope + blank + abs(-abs)");
    add_formula(definition, "ab", "a = a * 10; a");
    add_formula(definition, "a", "total = x; total");
    add_formula(definition, "slope", "700");
    add_formula(definition, "abs", "4000");
    add_formula(definition, "blank", "# to do");
    add_formula(definition, "shallow", "depth < 2");
    vw_world *named = open_definition(definition);
    CHECK(formula_at_block(named, "total", (vw_cell3){3, 0, 0}) == 4733);
    CHECK(formula_at_block(named, "slope = 1; total + slope", (vw_cell3){3, 0, 0}) == 4734);
    REFUSED(try_formula(named, "shallow"), VW_ERROR_INVALID, "\"shallow\" reads \"depth\"");
    vw_world_destroy(named);
}

/* Any of today's words stands for one that a later release adds. The world's own formulas for density, caves and
 * plants use such words too, and must not see the entry. */
TEST(no_word_can_break_an_entry_or_a_local_of_its_name) {
    const vw_box box = {-16, 20, -16, 32, 80, 32, 1, 1};
    vw_formula_word word = {.size = sizeof word};
    uint16_t *ids[2];
    for (int has_entries = 0; has_entries < 2; has_entries++) {
        vw_definition *definition = NULL;
        OK(vw_definition_create("overworld-1", NULL, &definition, &error));
        OK(vw_definition_set_text(definition, "biomes.forest.density", "9 * smoothstep(-1, 1, noise3('a', 20))",
                                  &error));
        OK(vw_definition_set_text(definition, "caves.hollow", "smooth_min(noise3('b', 20), 1, 2) - 0.2", &error));
        for (size_t i = 0; has_entries && i < vw_formula_word_count(); i++) {
            OK(vw_formula_word_describe(i, &word, &error));
            add_formula(definition, word.name, "7");
        }
        vw_world *named = open_definition(definition);
        ids[has_entries] = fill_box(named, box, 0);
        for (size_t i = 0; i < vw_formula_word_count(); i++) {
            script local = {0}, entry = {0};
            OK(vw_formula_word_describe(i, &word, &error));
            write_on(&local, "%s = 5; abs(-%s)", word.name, word.name);
            write_on(&entry, "abs(-%s)", word.name);
            CHECK(formula_at_block(named, local.chars, (vw_cell3){0, 0, 0}) == 5);
            if (has_entries) CHECK(formula_at_block(named, entry.chars, (vw_cell3){0, 0, 0}) == 7);
            free(local.chars);
            free(entry.chars);
        }
        vw_world_destroy(named);
    }
    assert_memory_equal(ids[0], ids[1], volume_of(box) * sizeof **ids);
    free(ids[0]);
    free(ids[1]);
}

TEST(a_cycle_is_named) {
    vw_definition *definition = blank_page(0);
    add_formula(definition, "start", "leaf + a");
    add_formula(definition, "a", "leaf + b");
    add_formula(definition, "b", "at(1, 1, c) + leaf");
    add_formula(definition, "c", "1 +\n a");
    add_formula(definition, "leaf", "1");
    REFUSED(try_definition(definition), VW_ERROR_INVALID, "formulas.c.value", "line 2, column 2", ": a -> b -> c -> a");
    definition = blank_page(0);
    add_formula(definition, "height", "height + 1");
    REFUSED(try_definition(definition), VW_ERROR_INVALID, "height -> height", "hides the built-in word");
}

TEST(an_entry_needs_a_name_that_a_formula_can_write) {
    static const char *const names[] = {"big-hill", "not", "2nd"};
    for (size_t i = 0; i < COUNT(names); i++) {
        vw_definition *definition = blank_page(0);
        add_formula(definition, names[i], "1");
        REFUSED(try_definition(definition), VW_ERROR_RANGE, names[i], "letters, digits and _");
    }
}

TEST(every_word_is_described_and_known) {
    CHECK(vw_formula_word_count() > 50);
    vw_formula_word word = {.size = sizeof word};
    for (size_t i = 0; i < vw_formula_word_count(); i++) {
        OK(vw_formula_word_describe(i, &word, &error));
        CHECK(strncmp(word.usage, word.name, strlen(word.name)) == 0 && *word.help);
        CHECK((*word.details != '\0') == (strcmp(word.group, "place") != 0));
        if (word.usage[strlen(word.name)] == '(')
            REFUSED(try_formula(world, word.name), VW_ERROR_FORMAT, word.usage);
        else if (try_formula(world, word.name) != VW_OK)
            CHECK(strstr(word.help, "In a surface rule only") || strstr(word.help, "Under continents"));
    }
    REFUSED(vw_formula_word_describe(vw_formula_word_count(), &word, &error), VW_ERROR_RANGE, "index");
}

int main(void) {
    world = open_definition(with_entries());
    const int failures =
        RUN(cmocka_unit_test(operators_bind_as_the_manual_says), cmocka_unit_test(a_fault_has_its_path_line_and_column),
            cmocka_unit_test(entries_come_in_any_order_and_hide_built_in_names),
            cmocka_unit_test(no_word_can_break_an_entry_or_a_local_of_its_name), cmocka_unit_test(a_cycle_is_named),
            cmocka_unit_test(an_entry_needs_a_name_that_a_formula_can_write),
            cmocka_unit_test(every_word_is_described_and_known), cmocka_unit_test(numbers_ignore_the_locale));
    vw_world_destroy(world);
    return failures;
}
