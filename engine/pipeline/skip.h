#pragma once

#include "engine/data/printable.h"
#include "engine/system/phrase.h"

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace batchdesk {

/// The kind of thing that was wrong with a record, by which skipped records can be grouped.
enum class SkipCause : uint8_t {
    FieldCount,
    Quoting,
    Encoding,
    EmptyValue,
    BadValue,
    /// Of a fixed-width line.
    Length,
    /// JSON or XML.
    Malformed,
    TotalLine,
    RepeatedHeader,
    Rejected,
    // The rest come after reading.
    /// By a column's rule, or by `validate`.
    Invalid,
    Calculation,
    NoMatch,
    Request,
    /// It does not fit an output file.
    Unwritable,
    /// By a database.
    Refused
};

/// As history stores them, in the order of SkipCause.
constexpr std::array<std::string_view, 16> skipCauseNames = {
    "field_count",     "quoting",  "encoding", "empty_value", "bad_value", "length",  "malformed",  "total_line",
    "repeated_header", "rejected", "invalid",  "calculation", "no_match",  "request", "unwritable", "refused"};

constexpr std::string_view nameOf(SkipCause cause) {
    return skipCauseNames.at(static_cast<size_t>(cause));
}

struct SkipReason {
    SkipCause cause = SkipCause::Rejected;
    /// Empty when the record as a whole is at fault.
    std::string column{};
    /// A sentence for the operator.
    std::string text;
};

inline SkipReason totalLineReason() {
    return {.cause = SkipCause::TotalLine,
            .text = phrase("The line looks like a total, so counting it would count the others twice. Dismiss it or, "
                           "if every file ends so, set `skip_bottom`.")};
}

/// Where a record starts in its file.
struct RecordPlace {
    /// The physical line, from 1.
    int64_t line = 0;
    /// How many records start before it on that line, as they can in JSON and XML.
    int64_t before = 0;

    auto operator<=>(const RecordPlace&) const = default;
};

/// In place of the reason of a record whose text has been pruned. It is stored.
constexpr std::string_view prunedReason = phrase("Its text has been pruned.");

/// A record that was left out, with all that is needed to find and fix it.
struct SkippedRecord {
    std::string step;
    std::string file;
    /// The physical line on which it starts, from 1.
    int64_t line = 0;
    SkipReason reason;
    /// As in the file, without its line end. It need not be valid UTF-8.
    std::string raw;
    /// See RecordPlace.
    int64_t before = 0;

    [[nodiscard]] RecordPlace place() const { return {.line = line, .before = before}; }
};

/// The text of a reason that lies in one value: amount "x" is not a number.
inline std::string complaintOf(std::string_view column, std::string_view value, std::string_view complaint) {
    return phrase("%1 \"%2\" %3.", column, excerpt(value), complaint);
}

} // namespace batchdesk
