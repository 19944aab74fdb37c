#pragma once

#include "tests/support/scratch.h"

namespace batchdesk::test {

/// A workspace whose job copies what one reader gives to out.csv, whatever it skips.
class Reading : public Scratch {
public:
    /// `keys` are lines of TOML.
    Reading(std::string_view type, std::string_view keys, std::string_view path = "in_{date}.csv");

    /// Puts in_20240315.csv in place, and forces the date.
    [[nodiscard]] std::string of(std::string_view content, size_t blockBytes = Tuning().blockBytes) const;
    /// The records as CSV and then "LINE:cause " for each skip; or the message, if the step did not complete.
    [[nodiscard]] std::string outcome(const Run& done) const;
};

} // namespace batchdesk::test
