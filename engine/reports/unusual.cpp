#include "engine/reports/unusual.h"

#include <algorithm>
#include <cmath>

namespace batchdesk {
namespace {

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The usual value, if `value` is over `factor` times or under its inverse, and further off than `noise` gives.
std::optional<double> usualIfFar(double value, std::vector<double> peers, double factor, double (*noise)(double)) {
    if (peers.size() < 2) {
        return std::nullopt;
    }
    const double usual = medianOf(peers);
    std::ranges::transform(peers, peers.begin(), [usual](double peer) { return std::abs(peer - usual); });
    // Medians, so that one odd week neither hides the next nor makes the weeks after it look odd.
    constexpr double deviations = 4;
    const bool isBeyondNoise = std::abs(value - usual) > std::max(deviations * medianOf(peers), noise(usual));
    return isBeyondNoise && (value > usual * factor || value * factor < usual) ? std::optional(usual) : std::nullopt;
}

/// Those that a resumed run has kept count too.
double secondsOf(const Run& run) {
    Seconds sum{};
    for (const StepRun& step : run.steps) {
        sum += step.duration;
    }
    return sum.count();
}

} // namespace

std::vector<const Run*> peersOf(Date date, std::span<const Run> earlier) {
    std::vector<const Run*> peers;
    for (std::chrono::weeks back{1}; back <= usualSpan; ++back) {
        const auto peer =
            std::ranges::lower_bound(earlier, date - back, {}, [](const Run& any) { return any.day.date; });
        if (peer != earlier.end() && peer->day.date == date - back && isProcessed(peer->state)) {
            peers.push_back(&*peer);
        }
    }
    return peers;
}

std::vector<Oddity> odditiesOf(const Run& run, std::span<const Run> earlier) {
    const std::vector<const Run*> peers =
        isProcessed(run.state) ? peersOf(run.day.date, earlier) : std::vector<const Run*>();
    std::vector<Oddity> oddities;
    // Step by step, as a large table that a later one reads would hide a file of half the size.
    for (auto step = run.steps.begin(); step != run.steps.end() && oddities.empty(); ++step) {
        std::vector<double> counts;
        for (const Run* peer : peers) {
            if (const auto same = std::ranges::find(peer->steps, step->name, &StepRun::name);
                same != peer->steps.end()) {
                counts.push_back(static_cast<double>(same->counts.read));
            }
        }
        const auto read = static_cast<double>(step->counts.read);
        // So many records would come or not by chance alone.
        if (const std::optional<double> usual =
                usualIfFar(read, std::move(counts), 1.5, [](double count) { return 2 * std::sqrt(count + 1); })) {
            oddities.push_back({.value = read, .usual = *usual, .step = run.steps.size() > 1 ? step->name : ""});
        }
    }
    std::vector<double> times(peers.size());
    std::ranges::transform(peers, times.begin(), [](const Run* peer) { return secondsOf(*peer); });
    // A busy machine adds a second or two to anything.
    if (const std::optional<double> usual =
            usualIfFar(secondsOf(run), std::move(times), 3, [](double) { return 2.0; })) {
        oddities.push_back({.measure = Oddity::Measure::Duration, .value = secondsOf(run), .usual = *usual});
    }
    return oddities;
}

} // namespace batchdesk
