#pragma once

#include "engine/readers/columns/column_spec.h"

#include <optional>
#include <vector>

namespace batchdesk {

/// Which decimal mark files of some kind usually have.
enum class LikelyMark : uint8_t { Point, Either, Comma };

/// Settles how a file writes its numbers and dates, as far as the job does not say, from some of its values.
class Conventions {
public:
    /// `columns` outlives it.
    explicit Conventions(std::vector<ColumnSpec>& columns) : columns_(columns), evidence_(columns.size()) {}

    [[nodiscard]] bool wants(size_t column) const {
        return columns_[column].field.type.isNumber() || columns_[column].field.type.isMoment();
    }
    void observe(size_t column, std::string_view cell);

    /// Gives the columns their spellings, and returns what is worth noting of them, as phrases.
    std::vector<std::string> settle(std::optional<char> givenMark, LikelyMark likely);

private:
    struct Evidence {
        int points = 0;
        int commas = 0;
        int twoWay = 0;
        std::string currency{};
        int dates = 0;
        int yearLast = 0;
        int dayFirst = 0;
        int monthFirst = 0;
        std::optional<DateOrder> firstOrder{};
    };

    static NumberStyle markOf(const Evidence& file, LikelyMark likely);
    static void settleDates(DateStyle& style, const Evidence& own, const Evidence& file);

    std::vector<ColumnSpec>& columns_;
    std::vector<Evidence> evidence_;
};

} // namespace batchdesk
