/* Finds the command that the first words name, and runs it or prints its help. */
#include "commands.h"
#include "utf8.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

enum { HELP_COLUMN = 28 };

#define ADDRESS_OF(name) &cli_##name##_command,
static const cli_command *const commands[] = {CLI_EACH_COMMAND(ADDRESS_OF) NULL};

static bool is_help(const char *word) { return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0; }

/* How many of the words spell the command's name; 0 if they do not. */
static int match(const cli_command *command, int count, char *const *words) {
    const char *name = command->name;
    for (int used = 0; used < count; used++) {
        const size_t length = strcspn(name, " ");
        if (strncmp(name, words[used], length) != 0 || words[used][length]) return 0;
        if (!name[length]) return used + 1;
        name += length + 1;
    }
    return 0;
}

static bool is_in_group(const cli_command *command, const char *group) {
    return strncmp(command->name, group, strlen(group)) == 0 && command->name[strlen(group)] == ' ';
}

/* All of them, or with a group only its own. After bad usage they go with the errors. Returns the exit code. */
static int print_commands(const char *group, int code) {
    FILE *stream = code == CLI_OK ? stdout : stderr;
    (void)fputs("Usage: voxworld COMMAND [OPTIONS]\n\nCommands:\n", stream);
    for (const cli_command *const *command = commands; *command; command++)
        if (!group || is_in_group(*command, group))
            (void)fprintf(stream, "  %-16s%s\n", (*command)->name, (*command)->summary);
    if (group) return code;
    (void)fputs("\nPresets:", stream);
    for (size_t i = 0; vw_preset_name(i); i++) (void)fprintf(stream, " %s", vw_preset_name(i));
    (void)fputs("\n\nExamples:\n"
                "  voxworld map --seed 42 --out world.png\n"
                "  voxworld locate jungle --seed \"my first world\"\n"
                "  voxworld check --world mine.json\n\n"
                "voxworld COMMAND --help lists a command's options, and voxworld --version the release.\n"
                "The exit code is 1 for bad input and 2 for bad usage.\n",
                stream);
    return code;
}

static int print_help(const cli_command *command) {
    printf("Usage: voxworld %s%s%s [OPTIONS]\n\n%s.\n", command->name, command->operands ? " " : "",
           command->operands ? command->operands : "", command->summary);
    if (command->options->name) puts("\nOptions:");
    for (const cli_option *option = command->options; option->name; option++) {
        const int used = printf("  --%s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", used < HELP_COLUMN ? HELP_COLUMN - used : 1, "", option->help);
    }
    printf("\nExamples:\n%s", command->examples);
    return CLI_OK;
}

static int run_command(const cli_command *command, int count, char *const *words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (is_help(words[i])) return print_help(command);
    cli_arguments arguments;
    CLI_TRY(cli_parse(command, count, words, &arguments));
    const char *out = cli_value(&arguments, "out");
    if (out) {
        vw_error error;
        cli_clean_up_on_interrupt(out);
        CLI_TRY(cli_check(vw_check_writable(out, command->writes, &error), &error));
    }
    if (command->run) return command->run(&arguments);
    vw_world *world = NULL;
    CLI_TRY(cli_open_world(&arguments, &world));
    const int code = command->run_in_world(&arguments, world);
    vw_world_destroy(world);
    return code;
}

static int run(int count, char *const *words) {
    if (!count) return print_commands(NULL, CLI_BAD_USAGE);
    if (strcmp(words[0], "--version") == 0) {
        printf("voxworld %s (%s)\n", vw_version(), vw_simd_name());
        return CLI_OK;
    }
    const bool wants_help = is_help(words[0]) || strcmp(words[0], "help") == 0;
    if (wants_help && count == 1) return print_commands(NULL, CLI_OK);
    count -= wants_help;
    words += wants_help;
    bool is_group = false;
    for (const cli_command *const *command = commands; *command; command++) {
        const int used = match(*command, count, words);
        if (used && wants_help) return print_help(*command);
        if (used) return run_command(*command, count - used, words + used);
        is_group = is_group || is_in_group(*command, words[0]);
    }
    if (!is_group) return cli_usage_error(NULL, "unknown command \"%s\"", words[0]);
    if (wants_help || (count > 1 && is_help(words[1]))) return print_commands(words[0], CLI_OK);
    if (count > 1) (void)cli_fail("unknown command \"%s %s\"", words[0], words[1]);
    return print_commands(words[0], CLI_BAD_USAGE);
}

int main(int count, char **words) {
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN); /* A file size limit then fails the write, and the partial file is removed. */
#endif
    CLI_TRY(cli_use_utf8());
    const int code = run(count - 1, words + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) return cli_fail("cannot write the output: %s", strerror(errno));
    return code;
}
