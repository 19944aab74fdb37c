#pragma once

#include "engine/pipeline/run.h"

#include <span>

namespace batchdesk {

/// How a processed date is far from what is usual for its job on that weekday.
struct Oddity {
    enum class Measure : uint8_t { Records, Duration };

    Measure measure = Measure::Records;
    double value = 0;
    double usual = 0;
    /// That read the records, if the job has several.
    std::string step{};

    bool operator==(const Oddity&) const = default;
};

/// How far back a date's peers go.
constexpr std::chrono::weeks usualSpan{8};

/// Those of `earlier` that processed the same weekday in that span. They are one job's last runs, oldest first.
std::vector<const Run*> peersOf(Date date, std::span<const Run> earlier);

/// It takes at least two peers, and the more they differ among themselves, the more it takes to be odd.
std::vector<Oddity> odditiesOf(const Run& run, std::span<const Run> earlier);

} // namespace batchdesk
