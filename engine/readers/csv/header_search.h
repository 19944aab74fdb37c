#pragma once

// Which delimiter a file has, and which of its lines is the header.

#include "engine/readers/csv/record_cursor.h"

#include <span>

namespace batchdesk::csv {

struct Header {
    Dialect dialect;
    LooseRecord record;
    std::vector<std::string> names;
    /// The lines above it that are not blank.
    std::vector<LooseRecord> titles{};

    /// "The header of orders.csv (line 1)"
    [[nodiscard]] std::string describe(const std::string& file) const;
};

/// The first line that has the names of all the columns in one of the dialects or, if none has, the one that comes
/// nearest. Throws Fault.
Header findHeaderByNames(const FileOpening& opening, std::span<const Dialect> dialects);

/// For a file whose columns are not known: the first line that is as wide as the records. Throws Fault.
Header findHeaderByWidth(const FileOpening& opening, std::span<const Dialect> dialects);

/// The same for one that a person will look at. It makes its best guess at what is in doubt, and the line may be a
/// record. Throws Fault if there is no line.
Header guessHeader(const FileOpening& opening, std::span<const Dialect> dialects);

/// A name is not a number or a date.
bool looksLikeNames(std::span<const std::string> cells);

/// For a file with no header: the dialects in which most records have the columns' width.
std::vector<Dialect> findFittingDialects(const FileOpening& opening, std::span<const Dialect> dialects);

/// Throws the Fault for a file that two dialects suit equally well.
[[noreturn]] void failAsTied(const std::string& file, Dialect first, Dialect second);

} // namespace batchdesk::csv
