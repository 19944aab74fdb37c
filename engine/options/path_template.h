#pragma once

#include "engine/data/date.h"
#include "engine/options/options.h"

#include <string>
#include <vector>

namespace batchdesk {

/// One job on one business date: what a run is for, and what placeholders stand for.
struct JobDate {
    std::string job;
    Date date;

    bool operator==(const JobDate&) const = default;
};

/// A path with placeholders: {date}, {date:MM-dd-yyyy}, {date-1} and {job}. {{ and }} are literal braces.
class PathTemplate {
public:
    /// Throws OptionError.
    PathTemplate(std::string_view text, Place place);
    /// The `path` key of a table.
    explicit PathTemplate(const Options& options) : PathTemplate(options.text("path"), options.place("path")) {}

    [[nodiscard]] std::string expand(const JobDate& day) const;
    /// Whether one day's path differs from the next day's.
    [[nodiscard]] bool namesTheDay() const;
    /// Whether it has the month and the year as well, so that no two dates share a path.
    [[nodiscard]] bool namesTheDate() const;
    /// The leading folders that are the same for every date; empty if there are none.
    [[nodiscard]] std::string fixedFolder(const JobDate& day) const;
    [[nodiscard]] Place place() const { return place_; }

private:
    enum class PartKind : uint8_t { Literal, Job, Year, ShortYear, Month, ShortMonth, Day, ShortDay };
    struct Part {
        PartKind kind = PartKind::Literal;
        std::string text{};
        int dayOffset = 0;
    };

    [[nodiscard]] bool has(PartKind kind, PartKind shortKind) const;
    void addPlaceholder(std::string_view inner);
    void addDatePattern(std::string_view pattern, int dayOffset);
    static std::string expand(const Part& part, const JobDate& day);

    std::vector<Part> parts_;
    Place place_;
};

} // namespace batchdesk
