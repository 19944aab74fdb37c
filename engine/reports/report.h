#pragma once

// What a report says, whatever its format.

#include "engine/pipeline/run.h"

#include <QString>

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

    static ReportColumn of(std::string_view key, const QString& title, CellType type = CellType::Text) {
        return {.key = key, .title = title.toStdString(), .type = type};
    }
};

struct ReportTable {
    std::string_view key;
    std::string title;
    std::vector<ReportColumn> columns;
    std::vector<ReportRow> rows{};
    /// A page can have in remarks what data has in cells, and must say at the top what data can be filtered for.
    enum class Use : uint8_t { Everywhere, InData, OnPages } use = Use::Everywhere;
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
        /// What is unusual or wrong about it; mostly empty.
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

/// For programs: ISO dates, seconds with three places, and the names of states. Empty for nothing.
std::string plainText(const ReportCell& cell);

/// The first of 1, 2, 4, 6 and 8 times a power of ten that is at least `value`.
double roundUp(double value);

} // namespace batchdesk
