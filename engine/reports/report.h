#pragma once

// What a report says, whatever its format.

#include "engine/pipeline/run.h"

#include <variant>

namespace batchdesk {

enum class CellType : uint8_t { Text, Count, Number, Duration, Day, Moment, State };

/// Nothing, or a value of its column's type. A Number is one that is not grouped, such as that of a run.
using ReportCell = std::variant<std::monostate, std::string, int64_t, Seconds, Date, Instant, DayState>;
using ReportRow = std::vector<ReportCell>;

struct ReportColumn {
    /// For programs. It is the same in every language.
    std::string_view key;
    std::string title;
    CellType type = CellType::Text;
    /// On a page, such columns share one cell, in which each has lines of its own.
    bool isRemark = false;
};

struct ReportTable {
    std::string_view key;
    std::string title;
    std::vector<ReportColumn> columns;
    std::vector<ReportRow> rows{};
    /// It has in cells what a page has in remarks.
    bool isOnlyForData = false;
};

struct ReportFigure {
    ReportColumn name;
    ReportCell value;
    /// It is one that should be zero, and is not.
    bool isAlarming = false;
};

struct ReportChart {
    enum class Unit : uint8_t { Count, Duration, Percent };
    struct Series {
        std::string name;
        /// One for each bar. The series are stacked.
        std::vector<double> values;

        bool operator==(const Series&) const = default;
    };
    struct Bar {
        std::string label;
        /// What is unusual about it; mostly empty.
        std::string remark{};
        /// The run that has most to do with it.
        std::optional<JobDate> day{};
        std::optional<RunId> run{};

        bool operator==(const Bar&) const = default;
    };

    std::string_view key;
    std::string title;
    Unit unit = Unit::Count;
    /// Its bars are things, which lie one under another, and not dates.
    bool isRanking = false;
    std::vector<Bar> bars{};
    std::vector<Series> series{};

    [[nodiscard]] double totalOf(size_t bar) const;
    /// A round value that no bar is over, and whose half is round too.
    [[nodiscard]] double top() const;
    [[nodiscard]] std::string spell(double value) const;
    bool operator==(const ReportChart&) const = default;
};

struct Report {
    std::string title;
    std::string subtitle;
    Instant madeAt;
    /// What it is about, for programs.
    std::vector<ReportFigure> subject{};
    std::vector<ReportFigure> summary{};
    std::vector<ReportChart> charts{};
    std::vector<ReportTable> tables{};
    /// The key of the table that is all that a CSV file has; empty if that has them all.
    std::string_view mainTable{};
};

/// The first of 1, 2, 4, 6 and 8 times a power of ten that is at least `value`.
double roundUp(double value);

} // namespace batchdesk
