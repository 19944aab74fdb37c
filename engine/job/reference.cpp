#include "engine/job/reference.h"

#include "engine/job/job_file.h"
#include "engine/job/step_table.h"
#include "engine/readers/columns/column_spec.h"
#include "engine/readers/file/control.h"

#include <absl/strings/str_replace.h>

namespace batchdesk {
namespace {

std::string takes(const OptionSpec& option) {
    constexpr std::array<std::string_view, 13> names = {"text",
                                                        "whole number",
                                                        "true or false",
                                                        "whole number or text",
                                                        "value",
                                                        "duration",
                                                        "text or list of texts",
                                                        "list of texts",
                                                        "list of values",
                                                        "list of dates, or text",
                                                        "names and values",
                                                        "table",
                                                        "list of tables"};
    return option.choices.empty() ? std::string(names.at(static_cast<size_t>(option.type)))
                                  : concat('`', joined(option.choices, "`, `"), '`');
}

std::string defaultOf(const OptionSpec& option) {
    const std::string text = defaultText(option);
    if (text.empty()) {
        return option.required ? "required" : "";
    }
    return concat('`', text, '`');
}

std::string section(std::string_view title, std::string_view help, const OptionSpecs& options) {
    std::string text = concat('\n', title, "\n\n", help, help.empty() ? "" : "\n\n",
                              "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n");
    for (const OptionSpec& option : options) {
        text += concat("| `", option.name, "` | ", takes(option), " | ", defaultOf(option), " | ",
                       absl::StrReplaceAll(std::string(option.help), {{"|", "\\|"}, {"<", "\\<"}}), " |\n");
    }
    return text;
}

template <class Plan>
std::string chapter(std::string_view title, const std::vector<Kind<Plan>>& kinds) {
    std::string text = concat("\n## ", title, '\n');
    for (const Kind<Plan>& kind : kinds) {
        text += section(concat("### `type = \"", kind.name, "\"`"), kind.help, kind.options);
    }
    return text;
}

} // namespace

std::string jobReference(const Catalog& catalog) {
    return concat("# Job reference\n\nEvery key of a job file, as `batchdesk-cli reference` prints them. [Job "
                  "files](jobs.md) explains how they go\n"
                  "together. A duration is text such as `\"500ms\"`, `\"30s\"`, `\"5m\"`, `\"2h\"` or `\"7d\"`.\n",
                  section("## The job", "", jobOptions()), section("## `[[step]]`", "", stepOptions()),
                  section("### `retry`", "", RetryPolicy::options()), chapter("`[step.read]`", catalog.readers),
                  section("### An item of `columns`", "", ColumnSpec::options()),
                  section("### `control`", "", Control::options()), chapter("`[[step.process]]`", catalog.processors),
                  chapter("`[[step.write]]`", catalog.writers), chapter("`[step.task]`", catalog.tasks),
                  section("## `[schedule]`", "", Schedule::options()),
                  section("## `[calendar]`", "", BusinessCalendar::options()),
                  section("## `[[on]]`", "", Hook::options()));
}

std::string referenceOfTables(const OptionSpecs& tables) {
    std::string text;
    for (const OptionSpec& table : tables) {
        text += section(concat("### `[", table.name, "]`"), table.help, table.keys());
    }
    return text;
}

} // namespace batchdesk
