#include "engine/editing/recipe.h"

#include "engine/editing/column_proposal.h"
#include "engine/expression/syntax.h"
#include "engine/system/concat.h"
#include "engine/toml/values.h"

#include <QCoreApplication>

#include <set>

namespace batchdesk {
namespace {

using Goal = Recipe::Goal;

KeyPath stepOfNewJob() {
    return KeyPath() / "step" / size_t{0};
}

/// The columns after the key, whose name they must not have.
std::vector<std::string> figuresOf(const Recipe& recipe, std::string first, const std::string& key) {
    const auto named = [&key](std::string_view value, std::string_view name) {
        return concat(value, " as ", name, comparableName(key) == name ? "_2" : "");
    };
    std::vector<std::string> values = {std::move(first), named("count(*)", "records")};
    if (!recipe.amount.empty()) {
        values.push_back(named(concat("sum(", spellColumn(recipe.amount), ')'), "total"));
    }
    return values;
}

OptionValue writerOf(const Recipe& recipe, const std::string& name) {
    const auto file = [](std::string_view type, std::string_view stem, std::string_view extension) {
        return tableValue(
            {{"type", textValue(type)}, {"path", textValue(concat("output/{job}/", stem, "_{date}.", extension))}});
    };
    OptionValue writer;
    switch (recipe.goal) {
    case Goal::Summary:
        writer = file("keyvalue", "summary", "txt");
        setEntry(writer, "select", textListValue(figuresOf(recipe, ":date as date", {})));
        break;
    case Goal::Totals:
        writer = file("csv", "totals", "csv");
        setEntry(writer, "group_by", listValue({textValue(recipe.key)}));
        setEntry(writer, "select", textListValue(figuresOf(recipe, spellColumn(recipe.key), recipe.key)));
        break;
    case Goal::CleanFile: writer = file("csv", "clean", "csv"); break;
    case Goal::Table:
        writer = tableValue({{"type", textValue("database")},
                             {"database", textValue("output/data.db")},
                             {"table", textValue(tableNameFor(name))}});
        break;
    }
    return writer;
}

/// The operator's own words from then on, and so in the operator's language.
QString descriptionOf(const Recipe& recipe) {
    const QString amount = QString::fromStdString(recipe.amount);
    const QString key = QString::fromStdString(recipe.key);
    switch (recipe.goal) {
    case Goal::Summary:
        return amount.isEmpty()
                   ? QCoreApplication::translate("Recipe", "Count the day's records")
                   : QCoreApplication::translate("Recipe", "Count the day's records and add up %1").arg(amount);
    case Goal::Totals:
        return amount.isEmpty() ? QCoreApplication::translate("Recipe", "Count the day's records by %1").arg(key)
                                : QCoreApplication::translate("Recipe", "Add up %1 by %2").arg(amount, key);
    case Goal::CleanFile:
        return QCoreApplication::translate("Recipe", "Check the day's file and pass the good lines on");
    case Goal::Table: break;
    }
    return QCoreApplication::translate("Recipe", "Load the day's records into a table");
}

} // namespace

Recipe Recipe::likelyFor(const Schema& schema, std::span<const std::vector<std::string>> rows) {
    Recipe recipe;
    std::tuple<bool, bool> bestAmount;
    std::optional<std::tuple<bool, bool, int64_t>> bestKey;
    for (size_t column = 0; column < schema.size(); ++column) {
        const Field& field = schema[column];
        if (const std::tuple score(soundsLikeAmount(field.name), field.type.kind != TypeKind::Integer);
            field.type.isNumber() && score >= bestAmount) {
            bestAmount = score;
            recipe.amount = field.name;
        }
        std::set<std::string_view> values;
        for (const std::vector<std::string>& row : rows) {
            values.insert(row[column]);
        }
        // Text that repeats, but is not the same throughout; and among equals the later, as the first is often an id.
        if (const std::tuple score(field.type.kind == TypeKind::Text, values.size() > 1, -int64_t{std::ssize(values)});
            !bestKey || score >= *bestKey) {
            bestKey = score;
            recipe.key = field.name;
        }
    }
    return recipe;
}

std::string newJobText(const OptionValue& reader) {
    TomlText job("description = \"\"\n\n[[step]]\nname = \"process\"\n");
    job.set(readerOfNewJob(), reader, {.asSection = true});
    return job.text();
}

void replaceReader(TomlText& job, const OptionValue& reader) {
    // Afresh, so that its columns come after its other keys.
    job.remove(readerOfNewJob());
    job.set(readerOfNewJob(), reader, {.asSection = true, .after = stepOfNewJob() / "name"});
}

void applyRecipe(TomlText& job, const Recipe& recipe, const std::string& name, std::optional<Goal> earlier) {
    job.set(KeyPath() / "description", textValue(descriptionOf(recipe).toStdString()));
    const OptionValue writer = writerOf(recipe, name);
    if (earlier != recipe.goal || job.find(writerOfNewJob()) == nullptr) {
        job.remove(writerOfNewJob().parent());
        job.insert(writerOfNewJob(), writer, {.asSection = true});
    }
    for (const OptionValue& entry : innerValues(writer)) {
        if (isList(entry)) {
            job.set(writerOfNewJob() / entry.key, entry);
        }
    }
}

KeyPath readerOfNewJob() {
    return stepOfNewJob() / "read";
}

KeyPath writerOfNewJob() {
    return stepOfNewJob() / "write" / size_t{0};
}

} // namespace batchdesk
