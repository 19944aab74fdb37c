#pragma once

#include "engine/calendar/cron.h"
#include "engine/options/options.h"

namespace batchdesk {

/// Which business date a scheduled run is for, from the day on which it is due.
enum class DateRule : uint8_t { Today, Yesterday, PreviousBusinessDay };

/// A job's `[schedule]`.
struct Schedule {
    std::optional<Cron> cron{};
    /// As the job has it.
    std::string cronText{};
    Zone zone{};
    DateRule dateRule = DateRule::Today;
    bool onArrival = false;
    std::chrono::milliseconds settle{};
    /// A time of day.
    std::optional<std::chrono::seconds> deadline{};
    std::chrono::days catchUp{};
    /// Differs if its runs would be at other times or for other dates. It is stored.
    std::string timing{};

    static const OptionSpecs& options();
    /// Throws OptionError.
    static Schedule from(const Options& options);

    [[nodiscard]] bool startsRuns() const { return cron || onArrival; }
};

} // namespace batchdesk
