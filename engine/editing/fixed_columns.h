#pragma once

#include "engine/data/date.h"
#include "engine/editing/file_head.h"

#include <set>

namespace batchdesk {

/// The lines of a fixed-width file, for finding where its columns meet. Positions are in the reader's unit.
class FixedLines {
public:
    FixedLines(const FileHead& head, const OptionValue& reader);

    /// Those that have the usual width, or all if the reader pads short ones.
    [[nodiscard]] const std::vector<std::string>& records() const { return records_; }
    /// Those and the others, but for blank ones and those that the reader passes over.
    [[nodiscard]] const std::vector<std::string>& all() const { return all_; }
    [[nodiscard]] size_t width() const { return width_; }
    /// The share of all lines that have that width.
    [[nodiscard]] double evenness() const { return evenness_; }

    /// A line's characters, each with the position at which it starts.
    [[nodiscard]] std::vector<std::pair<size_t, std::string>> charactersOf(const std::string& line);

    /// Where each of the columns ends.
    static std::set<size_t> cutsOf(std::span<const OptionValue> columns);
    /// Where text starts after a gap that all records have, and where digits meet other signs in all of them.
    [[nodiscard]] std::set<size_t> likelyCuts();
    /// Columns that end at those cuts. One that starts where one of `present` does takes its name, and one that also
    /// ends there is that one. The others get the types that their values have.
    [[nodiscard]] std::vector<OptionValue> columnsAt(std::set<size_t> cuts, std::span<const OptionValue> present,
                                                     std::optional<Date> date = {});

private:
    Ruler ruler_;
    std::vector<std::string> all_;
    std::vector<std::string> records_;
    size_t width_ = 0;
    double evenness_ = 0;
};

} // namespace batchdesk
