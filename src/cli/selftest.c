#include "commands.h"

static void print_mismatches(const vw_report *report) {
    vw_finding finding = {.size = sizeof finding};
    for (size_t i = 0; vw_report_get(report, i, &finding, NULL) == VW_OK; i++)
        if (finding.severity == VW_SEVERITY_ERROR) printf("error: %s: %s\n", finding.path, finding.message);
}

static int run(const cli_arguments *arguments) {
    vw_report *report = NULL;
    vw_error error;
    CLI_TRY(cli_check(vw_report_create(NULL, &report, &error), &error));
    const vw_status status = vw_selftest(report, &error);
    int code = CLI_OK;
    if (cli_value(arguments, "json"))
        code = cli_print_json(json_pack("{sb ss ss so}", "passed", status == VW_OK, "version", vw_version(), "simd",
                                        vw_simd_name(), "findings", cli_findings_json(report)));
    else if (status == VW_OK)
        printf("All %zu digests match, on every instruction set up to %s.\n", vw_report_count(report), vw_simd_name());
    else
        print_mismatches(report);
    vw_report_destroy(report);
    return code == CLI_OK ? cli_check(status, &error) : code;
}

static const cli_option options[] = {CLI_JSON_OPTION, CLI_END_OPTIONS};

const cli_command cli_selftest_command = {.name = "selftest",
                                          .summary = "Check that this machine generates the same worlds as every other",
                                          .examples = "  voxworld selftest\n",
                                          .options = options,
                                          .run = run};
