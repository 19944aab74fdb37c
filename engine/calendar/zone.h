#pragma once

#include "engine/data/date.h"
#include "engine/system/clock.h"

#include <QTimeZone>

namespace batchdesk {

/// What a clock on the wall shows.
struct WallTime {
    Date date;
    std::chrono::seconds time{};
};

/// A time zone, with its changes of the clock.
class Zone {
public:
    /// The machine's.
    Zone() : zone_(QTimeZone::systemTimeZone()) {}
    /// By a name such as Asia/Seoul. Throws UsageError, whose text follows the name of a key.
    explicit Zone(const std::string& name);

    [[nodiscard]] WallTime wallTimeOf(Instant instant) const;
    /// A time that the clock skips gives the end of the gap, and one that it shows twice gives the first.
    [[nodiscard]] Instant instantOf(WallTime wall) const;
    [[nodiscard]] Instant startOf(Date date) const { return instantOf({.date = date}); }
    [[nodiscard]] std::chrono::seconds offsetAt(Instant instant) const;
    /// Nothing if the clock is never changed again.
    [[nodiscard]] std::optional<Instant> nextChangeAfter(Instant instant) const;
    /// 2024-03-16T07:30:00+09:00
    [[nodiscard]] std::string iso(Instant instant) const;
    [[nodiscard]] std::string name() const { return zone_.id().toStdString(); }

private:
    QTimeZone zone_;
};

} // namespace batchdesk
