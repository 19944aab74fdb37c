#include "ui/forms/form_words.h"

#include "engine/hooks/hook.h"
#include "engine/job/step_table.h"
#include "engine/toml/values.h"
#include "ui/look/words.h"

#include <QRegularExpression>

namespace batchdesk::ui {
namespace {

std::string asWords(std::string_view name) {
    const QString words = qt(name).replace('_', ' ');
    return (words.left(1).toUpper() + words.mid(1)).toStdString();
}

std::string englishLabelOf(const OptionSpec& spec) {
    return spec.look.label.empty() ? asWords(spec.name) : std::string(spec.look.label);
}

/// Empty for a value that has no words but its own.
std::string englishLabelOf(const OptionSpec& spec, std::string_view value) {
    const auto known = std::ranges::find(spec.look.suggestions, value, &Suggestion::value);
    if (known != spec.look.suggestions.end()) {
        return std::string(known->label);
    }
    return std::ranges::count(spec.choices, value) > 0 ? asWords(value) : "";
}

/// Where `part` stands in `text` once that many have been passed over, or -1.
qsizetype indexAfter(qsizetype passed, const QString& part, const QString& text) {
    qsizetype at = text.indexOf(part);
    for (; passed > 0 && at >= 0; --passed) {
        at = text.indexOf(part, at + part.size());
    }
    return at;
}

QString translatedLabel(std::string_view english) {
    return QCoreApplication::translate("Label", std::string(english).c_str());
}

} // namespace

std::vector<std::string> FormWords::labelsOf(const OptionSpec& spec) {
    std::vector<std::string> labels = {englishLabelOf(spec), std::string(spec.look.example)};
    for (const std::string_view choice : spec.choices) {
        labels.push_back(englishLabelOf(spec, choice));
    }
    for (const Suggestion& suggestion : spec.look.suggestions) {
        labels.emplace_back(suggestion.label);
    }
    return labels;
}

QString FormWords::label(const OptionSpec& spec) {
    return translatedLabel(englishLabelOf(spec));
}

QString FormWords::example(const OptionSpec& spec) {
    return translatedLabel(spec.look.example);
}

QString FormWords::value(const OptionSpec& spec, const std::string& value) {
    if (const std::string english = englishLabelOf(spec, value); !english.empty()) {
        return translatedLabel(english);
    }
    if (spec.type == OptionType::Boolean && (value == "true" || value == "false")) {
        return value == "true" ? tr("Yes") : tr("No");
    }
    return qt(value);
}

QString FormWords::sentence(std::string_view text, const OptionSpecs& specs) {
    // A column or a function may have the name of a key.
    static const QRegularExpression key(R"re((?<!column |function |named |mean )`(\w+)(?: = "?([^`"]*)"?)?`)re");
    const QString english = qt(text);
    QString words = Words::translated(text).replace("Without it, ", "If it is not given: ");
    QHash<QString, qsizetype> replaced;
    for (const QRegularExpressionMatch& match : key.globalMatch(english)) {
        const OptionSpec* spec = findSpec(specs, match.captured(1).toStdString());
        // Those before it that are still there are a column's or a function's name.
        const qsizetype namesakes =
            english.left(match.capturedStart()).count(match.captured()) - replaced.value(match.captured());
        if (const qsizetype at = indexAfter(namesakes, match.captured(), words); spec != nullptr && at >= 0) {
            words.replace(at, match.capturedLength(),
                          match.hasCaptured(2)
                              ? tr("“%1: %2”").arg(label(*spec), value(*spec, match.captured(2).toStdString()))
                              : tr("“%1”").arg(label(*spec)));
            ++replaced[match.captured()];
        }
    }
    return Words::withoutTerminalMarks(words);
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

QString FormWords::title(const KindLook& kind) {
    return translatedLabel(kind.title);
}

QString FormWords::title(const JobPart& part) {
    switch (part.role) {
    case Role::Job: return tr("The job");
    case Role::Step: return tr("Step %1: %2").arg(part.path.position().value_or(0) + 1).arg(qt(part.title));
    case Role::Schedule: return tr("Schedule");
    case Role::Calendar: return tr("Calendar");
    case Role::Hook: return tr("On: %1").arg(value(*findSpec(Hook::options(), "event"), part.title).toLower());
    case Role::Reader:
    case Role::Writer: return tr("%1: %2").arg(role(part.role), translatedLabel(part.title));
    default: return translatedLabel(part.title);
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
