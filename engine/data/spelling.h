#pragma once

#include "engine/data/date_spelling.h"
#include "engine/data/number_spelling.h"

namespace batchdesk {

/// How one column of one file writes its values: what the job says, and what the file has shown.
struct Spelling {
    NumberStyle numbers{};
    DateStyle dates{};
};

/// Like parseValue(), but for every spelling that people use. It never rounds, and never guesses.
[[nodiscard]] ValueProblem readValue(std::string_view text, const Spelling& spelling, Column& column, size_t row);

/// The end of a sentence about the value, with the key that would settle it.
std::string describe(ValueProblem problem, Type type, const Spelling& spelling);

/// With ASCII for the full-width digits and signs that Korean and Japanese keyboards type. Nothing if it has none.
std::optional<std::string> narrowed(std::string_view text);

} // namespace batchdesk
