#pragma once

#include "engine/data/date.h"
#include "engine/options/option_value.h"
#include "engine/readers/columns/conventions.h"

namespace batchdesk {

/// Some values of one column.
struct ColumnSample {
    /// An item of `columns`, with at least its name.
    OptionValue column;
    std::vector<std::string> cells{};
};

/// Gives each column the type that its values have, and what goes with that. Where a number could be a code, such as
/// one with a leading zero, it stays text. A few bad values do not count. `date` is the file's, if that is known.
std::vector<OptionValue> proposeTypes(std::vector<ColumnSample> samples, LikelyMark likely, std::optional<Date> date);

/// Whether the name is one that a sum of money usually has.
bool soundsLikeAmount(const std::string& name);

/// "column_3", for the third.
std::string placeholderName(size_t position);

} // namespace batchdesk
