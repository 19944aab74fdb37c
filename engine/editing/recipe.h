#pragma once

#include "engine/data/schema.h"
#include "engine/job/table_name.h"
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
};

/// A job of one step that has this reader.
std::string newJobText(const OptionValue& reader);
/// The rest of the job stays.
void replaceReader(TomlText& job, const OptionValue& reader);
/// Gives its step the recipe's writer in place of any other, and the job a description. If the goal is the
/// `earlier` one, where it writes to stays. Throws UsageError.
void applyRecipe(TomlText& job, const Recipe& recipe, const std::string& name,
                 std::optional<Recipe::Goal> earlier = {});

/// Where those stand.
KeyPath readerOfNewJob();
KeyPath writerOfNewJob();

} // namespace batchdesk
