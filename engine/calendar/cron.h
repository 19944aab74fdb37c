#pragma once

#include "engine/calendar/zone.h"

#include <bitset>
#include <vector>

namespace batchdesk {

/// Five fields as in cron, or six with the seconds first as in Spring.
class Cron {
public:
    struct Firing {
        Instant at;
        /// The day that it is for, which a skipped time late in the evening may be moved out of.
        Date day;
    };

    /// Throws UsageError, whose text follows the name of a key.
    explicit Cron(std::string_view text);

    [[nodiscard]] bool firesOn(Date day) const;
    /// Strictly after. A fixed time that the clock skips fires when the gap ends, and one that it shows twice fires
    /// once. What is for every hour follows the hours as they pass.
    [[nodiscard]] std::optional<Firing> nextAfter(Instant after, const Zone& zone) const;

private:
    using Values = std::bitset<60>;

    /// One of the two fields about days.
    struct Days {
        Values plain{};
        /// Those with L, W or #.
        std::vector<std::function<bool(Date)>> rules{};

        [[nodiscard]] bool has(Date day, unsigned number) const;
    };

    [[nodiscard]] std::optional<WallTime> nextAfter(WallTime after) const;
    [[nodiscard]] std::optional<std::chrono::seconds> firstTimeFrom(std::chrono::seconds from) const;

    Values seconds_;
    Values minutes_;
    Values hours_;
    Values months_;
    Days ofMonth_;
    Days ofWeek_;
    bool takesEitherDay_ = false;
};

} // namespace batchdesk
