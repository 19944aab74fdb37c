#pragma once

#include "engine/data/column.h"

#include <optional>
#include <string>

namespace batchdesk::database {

/// What a column of a table keeps exactly. Databases round and reinterpret silently, so values are checked first.
struct Capacity {
    enum class Holds : uint8_t { Text, Anything, Number, Moment };

    Holds holds = Holds::Text;
    /// Of a number, after the point; of a moment, after the second.
    std::optional<int> places{};
    /// The significant digits of a number.
    std::optional<int> digits{};
    /// `digits` does not apply to whole numbers of 64 bits.
    bool keepsIntegers = false;
    bool keepsTime = true;

    /// If so, whyNotHeld() need not be asked.
    [[nodiscard]] bool holdsEvery(Type type) const;
    /// The end of a sentence about a value that is not null; nothing if it would be kept as it is.
    [[nodiscard]] std::optional<std::string> whyNotHeld(const Column& column, Row row) const;
};

/// A double has 15 for certain.
constexpr int digitsOfDouble = 15;

} // namespace batchdesk::database
