#pragma once

#include "engine/data/column.h"
#include "engine/data/date.h"

#include <string>

namespace batchdesk {

/// No value but text is longer than this.
constexpr size_t longestFormattedValue = 64;

/// Writes a value that is neither null nor text, exactly and in the spelling that parseValue reads.
/// Returns where it ended.
char* formatValue(const Column& column, size_t row, char* out);

using ValueRoom = std::array<char, longestFormattedValue>;

/// Any value that is not null: its own text, or its spelling in `room`.
inline std::string_view valueView(const Column& column, size_t row, ValueRoom& room) {
    return column.type().kind == TypeKind::Text ? column.values<std::string_view>()[row]
                                                : std::string_view(room.data(), formatValue(column, row, room.data()));
}

/// Any value; empty for a null.
std::string valueText(const Column& column, size_t row);

/// 2024-03-15
std::string isoDate(Date date);
/// 20240315
std::string compactDate(Date date);

} // namespace batchdesk
