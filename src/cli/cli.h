/* What the commands share. The command line uses the libraries' public headers alone. */
#ifndef CLI_H
#define CLI_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <voxworld/io.h>
#include <voxworld/voxworld.h>

/* Exit codes, which the functions here return too. One that is not CLI_OK has already been explained on stderr. */
enum { CLI_OK = 0, CLI_BAD_INPUT = 1, CLI_BAD_USAGE = 2 };

#define CLI_TRY(call)                                                                                                  \
    do {                                                                                                               \
        int tried = (call);                                                                                            \
        if (tried != CLI_OK) return tried;                                                                             \
    } while (0)

#if defined __MINGW32__
#define CLI_PRINTF(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#elif defined __GNUC__
#define CLI_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define CLI_PRINTF(at)
#endif

typedef struct cli_option {
    const char *name;  /* without the dashes */
    const char *value; /* its placeholder in the help; NULL for a flag */
    const char *help;
} cli_option;

// clang-format off
#define CLI_WORLD_OPTIONS \
    {"world", "PRESET_OR_FILE", "a preset or a JSON definition (default overworld-1)"}, \
    {"seed", "SEED", "a number or any text (default: the file's, or 0)"}
#define CLI_JSON_OPTION {"json", NULL, "print JSON"}
#define CLI_END_OPTIONS {NULL, NULL, NULL}
// clang-format on

enum { CLI_MOST_OPTIONS = 32, CLI_MOST_OPERANDS = 4 };
typedef struct cli_command cli_command;

typedef struct cli_arguments {
    const cli_command *command;
    const char *values[CLI_MOST_OPTIONS], *operands[CLI_MOST_OPERANDS];
    int operand_count;
} cli_arguments;

/* A command has one of `run` and `run_in_world`. The latter is given the world of --world and --seed. */
struct cli_command {
    const char *name; /* one word, or a group and a word */
    const char *operands, *summary, *examples;
    int operand_count;
    bool takes_signed_text; /* so that "-x" is an operand */
    const cli_option *options;
    const char *rewrites; /* the one input that --out may name: an option, or `operands`; or NULL */
    uint32_t writes;      /* what --out is to hold: a VW_OUTPUT_ value */
    int (*run)(const cli_arguments *arguments);
    int (*run_in_world)(const cli_arguments *arguments, const vw_world *world);
};

/* ---- arguments.c ---- */

int cli_parse(const cli_command *command, int count, char *const *words, cli_arguments *arguments);

/* NULL if the option was not given; a flag's value is "". */
const char *cli_value(const cli_arguments *arguments, const char *option);
int cli_require(const cli_arguments *arguments, const char *option);

/* Each reads `count` values with commas between, and leaves `values` alone if the option was not given. */
int cli_integers(const cli_arguments *arguments, const char *option, int count, int64_t min, int64_t max,
                 int32_t *values);
int cli_numbers(const cli_arguments *arguments, const char *option, int count, double *values);

/* "N" or "W,D". */
int cli_size(const cli_arguments *arguments, const char *option, int64_t max, int32_t size[2]);

/* One of `words`, which end with NULL, as its place among them. */
int cli_choice(const cli_arguments *arguments, const char *option, const char *const *words, uint32_t *choice);

/* --range LOW,HIGH. */
int cli_height_range(const cli_arguments *arguments, double range[2]);
int cli_coordinate_operand(const cli_arguments *arguments, int index, const char *name, int32_t *value);

/* ---- caret.c ---- */

/* If the error lies in a formula of the definition, or else in `formula`, which may be NULL, shows the place. */
void cli_show_fault(const vw_definition *definition, const char *formula, const vw_error *error);

/* cli_check(), for a call that was given a formula. */
int cli_check_formula(vw_status status, const vw_world *world, const char *formula, const vw_error *error);

/* ---- inputs.c ---- */

/* Refuses to write `path` if it is a file that the command reads. `definition` may be NULL. */
int cli_check_output(const cli_arguments *arguments, const char *path, const vw_definition *definition);

/* ---- output.c ---- */

CLI_PRINTF(1) int cli_fail(const char *format, ...);
CLI_PRINTF(2) int cli_usage_error(const cli_command *command, const char *format, ...);

/* CLI_OK for VW_OK; otherwise prints the error. */
int cli_check(vw_status status, const vw_error *error);

/* Prints and releases a value. NULL means that building it ran out of memory. */
int cli_print_json(json_t *value);

/* Prints one key of an object and its array, a record a line, so that no tree of them all is built. */
typedef json_t *cli_record(const void *context, size_t index);
int cli_print_records(const char *key, size_t count, cli_record *record, const void *context);

/* As text, since many JSON readers round integers to 53 bits. */
json_t *cli_id_json(uint64_t id);

const char *cli_severity_name(const vw_finding *finding);
json_t *cli_findings_json(const vw_report *report);
void cli_print_findings(const vw_report *report, FILE *stream);

/* "#rrggbb" */
typedef struct cli_hex {
    char text[8];
} cli_hex;
cli_hex cli_color_text(vw_color color);

json_t *cli_legend_json(const vw_legend_entry *legend, size_t count);
void cli_print_legend(const vw_legend_entry *legend, size_t count);

/* ---- interrupt.c ---- */

/* From here on, a signal that ends the command first removes its unfinished files from the destination's folder. */
void cli_clean_up_on_interrupt(const char *destination);

/* ---- progress.c ---- */

typedef struct cli_progress {
    const char *label;
    double started, shown;
} cli_progress;

double cli_seconds(void);

/* Shows a bar and the time left on a terminal, once the work has run for a moment. */
cli_progress cli_progress_start(const char *label);
void cli_progress_update(cli_progress *progress, double done);

/* The same, as the library calls it. */
vw_status cli_progress_callback(void *progress, double done);
void cli_progress_end(cli_progress *progress);

/* ---- workers.c ---- */

typedef vw_status cli_job(void *context, int32_t index, vw_error *error);
int32_t cli_processor_count(void);

/* Runs jobs 0 to `count` - 1, each once, on up to `threads` threads. `watch` is told, on this thread alone, the share
 * of them that have begun. */
enum { CLI_MOST_THREADS = 256 };
typedef void cli_watcher(void *context, double share);
int cli_run_jobs(cli_job *job, cli_watcher *watch, void *context, int32_t count, int32_t threads);

/* ---- world.c ---- */

bool cli_is_preset(const char *name);
int cli_open_world(const cli_arguments *arguments, vw_world **world);
const char *cli_biome_name(const vw_world *world, uint32_t id);
const char *cli_material_name(const vw_world *world, uint32_t id);
const char *cli_structure_name(const vw_world *world, uint32_t id);

/* The box over an area, for the library's lists. */
vw_box cli_all_heights(const vw_area *area);

#endif
