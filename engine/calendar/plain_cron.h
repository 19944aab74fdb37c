#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace batchdesk {

/// The crons that can be said without their syntax.
struct PlainCron {
    enum class Every : uint8_t { Day, Weekday, Week, Month, Hour };

    Every every = Every::Day;
    int hour = 0;
    int minute = 0;
    /// Of the week, from 1 for Monday; or of the month, where 0 is its last.
    int day = 1;

    /// Nothing if it is no such cron.
    static std::optional<PlainCron> of(std::string_view cron);
    [[nodiscard]] std::string text() const;
};

} // namespace batchdesk
