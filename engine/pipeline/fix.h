#pragma once

#include "engine/pipeline/skip.h"

#include <cstdint>
#include <optional>
#include <string>

namespace batchdesk {

/// What an operator has decided about the record that starts at one place of an input.
struct Fix {
    int64_t line = 0;
    /// Nothing if the record is dismissed, and so counts as filtered.
    std::optional<std::string> replacement{};

    /// See RecordPlace.
    int64_t before = 0;

    [[nodiscard]] RecordPlace place() const { return {.line = line, .before = before}; }
    bool operator==(const Fix&) const = default;
};

inline std::string_view nameOf(const Fix& fix) {
    return fix.replacement ? "replaced" : "dismissed";
}

/// Stands for a set of fixes, so that a fix which is made and taken back leaves nothing to rerun for.
/// History stores it, so it must never change: the sum of the XXH3-64 hashes of the texts, each seeded with its line
/// plus 2^40 for each record before it on that line.
struct FixDigest {
    int64_t count = 0;
    uint64_t sum = 0;

    void add(const Fix& fix);
    void remove(const Fix& fix);
    bool operator==(const FixDigest&) const = default;
};

} // namespace batchdesk
