#include "ui/forms/form_words.h"

#include "engine/job/step_table.h"
#include "engine/toml/values.h"
#include "ui/look/words.h"

#include <QRegularExpression>

namespace batchdesk::ui {
namespace {

QString asWords(std::string_view name) {
    const QString words = qt(name).replace('_', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace

QString FormWords::label(const OptionSpec& spec) {
    return spec.look.label.empty() ? asWords(spec.name) : qt(spec.look.label);
}

QString FormWords::value(const OptionSpec& spec, const std::string& value) {
    const auto known = std::ranges::find(spec.look.suggestions, value, &Suggestion::value);
    if (known != spec.look.suggestions.end()) {
        return qt(known->label);
    }
    if (spec.type == OptionType::Boolean && (value == "true" || value == "false")) {
        return value == "true" ? tr("Yes") : tr("No");
    }
    return std::ranges::count(spec.choices, value) > 0 ? asWords(value) : qt(value);
}

QString FormWords::sentence(std::string_view text, const OptionSpecs& specs) {
    // A column or a function may have the name of a key.
    static const QRegularExpression key(R"re((?<!column |function |named |mean )`(\w+)(?: = "?([^`"]*)"?)?`)re");
    const QString given = qt(text).replace("Without it, ", tr("If it is not given: "));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : key.globalMatch(given)) {
        if (const OptionSpec* spec = findSpec(specs, match.captured(1).toStdString())) {
            result += given.mid(done, match.capturedStart() - done);
            result += match.hasCaptured(2)
                          ? tr("“%1: %2”").arg(label(*spec), value(*spec, match.captured(2).toStdString()))
                          : tr("“%1”").arg(label(*spec));
            done = match.capturedEnd();
        }
    }
    return Words::message((result + given.mid(done)).toStdString());
}

QString FormWords::sentence(std::string_view text, const OptionValue* step, const Catalog& catalog) {
    const OptionValue* reader = step != nullptr ? (KeyPath() / "read").findIn(*step) : nullptr;
    const std::optional<KindLook> kind =
        findKind(Meaning::Reader, reader != nullptr ? textOfEntry(*reader, "type") : "", catalog);
    OptionSpecs specs = kind ? *kind->options : OptionSpecs();
    const OptionSpec* columns = findSpec(specs, "columns");
    for (const OptionSpecs& more :
         {columns != nullptr && columns->keys != nullptr ? columns->keys() : OptionSpecs(), stepOptions()}) {
        specs.insert(specs.end(), more.begin(), more.end());
    }
    return sentence(text, specs);
}

QString FormWords::title(const JobPart& part) {
    switch (part.role) {
    case Role::Job: return tr("The job");
    case Role::Step: return tr("Step %1: %2").arg(part.path.position().value_or(0) + 1).arg(qt(part.title));
    case Role::Schedule: return tr("Schedule");
    case Role::Calendar: return tr("Calendar");
    case Role::Hook: return tr("On: %1").arg(asWords(part.title).toLower());
    case Role::Reader:
    case Role::Writer: return tr("%1: %2").arg(role(part.role), qt(part.title));
    default: return qt(part.title);
    }
}

QString FormWords::role(Role role) {
    switch (role) {
    case Role::Reader: return tr("Read");
    case Role::Writer: return tr("Write");
    case Role::Task: return tr("Task");
    default: return tr("Process");
    }
}

} // namespace batchdesk::ui
