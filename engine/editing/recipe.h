#pragma once

#include "engine/data/schema.h"
#include "engine/toml/text.h"

namespace batchdesk {

/// What a new job makes of its records.
struct Recipe {
    enum class Goal : uint8_t { Summary, Totals, CleanFile, Table };

    Goal goal = Goal::Summary;
    /// The number to add up; empty to only count.
    std::string amount{};
    /// What totals are by.
    std::string key{};

    /// With the likeliest columns. `rows` are some of the records.
    static Recipe likelyFor(const Schema& schema, std::span<const std::vector<std::string>> rows);
    bool operator==(const Recipe&) const = default;
};

/// A job of one step that has this reader.
std::string newJobText(const OptionValue& reader);
/// Gives its step the recipe's writer in place of any other, and the job a description. Throws UsageError.
void applyRecipe(TomlText& job, const Recipe& recipe, const std::string& name);

std::string tableNameFor(const std::string& job);

/// Where those stand.
KeyPath readerOfNewJob();
KeyPath writerOfNewJob();

} // namespace batchdesk
