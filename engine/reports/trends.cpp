#include "engine/reports/trends.h"

#include "engine/reports/wording.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace batchdesk {
namespace {

using Unit = ReportChart::Unit;

/// Adds runs up into bars by date.
class Timeline {
public:
    Timeline(const Period& period, ReportChart chart) : first_(period.dates().first), chart_(std::move(chart)) {
        constexpr int64_t mostBars = 371;
        const int64_t days = (period.dates().last - first_).count() + 1;
        width_ = std::chrono::days(days <= mostBars ? 1 : 7 * (((days - 1) / (7 * mostBars)) + 1));
        for (Date date = first_; date <= period.dates().last; date += width_) {
            const QString label = Wording::chartDate(date, days > mostBars);
            chart_.bars.push_back(
                {.label = text(
                     width_.count() > 1
                         ? (width_.count() == 7 ? Wording::tr("Week of %1") : Wording::tr("Weeks from %1")).arg(label)
                         : label)});
        }
        weights_.resize(chart_.bars.size(), -1);
    }

    [[nodiscard]] size_t barOf(const DayRecord& day) const {
        return static_cast<size_t>((day.day.date - first_) / width_);
    }

    void add(const DayRecord& day, const std::string& series, double value) {
        std::vector<double>& values = series_[series];
        if (values.empty()) {
            order_.push_back(series);
            values.resize(chart_.bars.size());
        }
        values[barOf(day)] += value;
        lead(day, value);
    }

    void remark(const DayRecord& day, const QString& sentence, bool namesJob) {
        std::string& remark = chart_.bars[barOf(day)].remark;
        constexpr int64_t mostLines = 8;
        if (std::ranges::count(remark, '\n') < mostLines) {
            remark += concat(remark.empty() ? "" : "\n", namesJob ? day.day.job + ": " : "", text(sentence));
        }
        if (day.run != nullptr) {
            lead(day, INFINITY);
        }
    }

    /// The smallest series share one, as more colours could not be told apart.
    ReportChart finish() {
        constexpr size_t mostSeries = 6;
        std::vector<std::string> largest = order_;
        std::ranges::stable_sort(largest, std::greater(), [this](const std::string& name) {
            return std::reduce(series_[name].begin(), series_[name].end());
        });
        largest.resize(order_.size() > mostSeries ? mostSeries - 1 : order_.size());
        ReportChart::Series others{.name = text(Wording::tr("Others")),
                                   .values = std::vector<double>(chart_.bars.size())};
        for (const std::string& name : order_) {
            if (std::ranges::count(largest, name) > 0) {
                chart_.series.push_back({.name = name, .values = series_[name]});
            } else {
                std::ranges::transform(others.values, series_[name], others.values.begin(), std::plus());
            }
        }
        if (largest.size() < order_.size()) {
            chart_.series.push_back(std::move(others));
        }
        return std::move(chart_);
    }

private:
    void lead(const DayRecord& day, double weight) {
        if (const size_t bar = barOf(day); weight > weights_[bar]) {
            weights_[bar] = weight;
            chart_.bars[bar].day = day.day;
            chart_.bars[bar].run = day.run->id;
        }
    }

    Date first_;
    std::chrono::days width_{1};
    ReportChart chart_;
    std::map<std::string, std::vector<double>> series_;
    std::vector<std::string> order_;
    /// Of the run that each bar leads to.
    std::vector<double> weights_;
};

ReportChart reasonsOf(const Period& period) {
    struct Reason {
        ReportChart::Bar bar;
        int64_t count = 0;
        int64_t mostInOneRun = 0;
    };
    std::map<std::string, Reason> byLabel;
    for (const DayRecord& day : period.days()) {
        for (const SkipGroup& group : day.skips) {
            const std::string label = text(Wording::kind(group.kind));
            Reason& reason = byLabel[label];
            reason.count += group.count;
            if (group.count >= reason.mostInOneRun) {
                reason.mostInOneRun = group.count;
                reason.bar = {.label = label, .day = day.day, .run = day.run->id};
            }
        }
    }
    std::vector<Reason> reasons;
    std::ranges::copy(std::views::values(byLabel), std::back_inserter(reasons));
    constexpr size_t mostShown = 6;
    std::ranges::stable_sort(reasons, std::greater(), &Reason::count);
    reasons.resize(std::min(reasons.size(), mostShown));
    ReportChart chart{.key = "reasons",
                      .title = text(Wording::tr("Top reasons for skipping")),
                      .isRanking = true,
                      .series = {{.name = text(Wording::tr("Skipped")), .values = {}}}};
    for (const Reason& reason : reasons) {
        chart.bars.push_back(reason.bar);
        chart.series.front().values.push_back(static_cast<double>(reason.count));
    }
    return chart;
}

} // namespace

std::vector<ReportChart> trendsOf(const Period& period) {
    const bool isOfAll = period.job().empty();
    Timeline records(period, {.key = "records", .title = text(Wording::tr("Records read"))});
    Timeline durations(period,
                       {.key = "duration",
                        .title = text(isOfAll ? Wording::tr("Duration by job") : Wording::tr("Duration by step")),
                        .unit = Unit::Duration});
    Timeline skips(period, {.key = "skip_rate", .title = text(Wording::tr("Skip rate")), .unit = Unit::Percent});
    const std::string read = text(Wording::tr("Read"));
    const std::string skipped = text(Wording::tr("Skipped"));
    for (const DayRecord& day : period.days()) {
        if (day.wentWrong()) {
            records.remark(day, Wording::state(day.state()), isOfAll);
        }
        if (day.run == nullptr) {
            continue;
        }
        const Counts counts = day.run->counts();
        records.add(day, read, static_cast<double>(counts.read));
        skips.add(day, skipped, static_cast<double>(counts.skipped));
        for (const StepRun& step : day.run->steps) {
            durations.add(day, isOfAll ? day.day.job : step.name, step.duration.count());
        }
        for (const Oddity& oddity : day.oddities) {
            (oddity.measure == Oddity::Measure::Records ? records : durations)
                .remark(day, Wording::oddity(oddity, day.day.date), isOfAll);
        }
    }
    std::vector<ReportChart> charts = {records.finish(), durations.finish(), skips.finish(), reasonsOf(period)};
    for (ReportChart::Series& rate : charts[2].series) {
        std::ranges::transform(rate.values, charts[0].series.front().values, rate.values.begin(),
                               [](double bad, double all) { return all > 0 ? 100 * bad / all : 0; });
    }
    return charts;
}

std::vector<ReportFigure> summaryOf(const Period& period) {
    std::map<DayState, int64_t> days;
    Counts counts;
    int64_t open = 0;
    int64_t unusual = 0;
    int64_t overdue = 0;
    for (const DayRecord& day : period.days()) {
        ++days[day.state()];
        counts += day.run != nullptr ? day.run->counts() : Counts{};
        open += day.openSkips;
        overdue += day.isOverdue ? 1 : 0;
        unusual += day.oddities.empty() ? 0 : 1;
    }
    const auto figure = [](std::string_view key, const QString& title, int64_t value, bool shouldBeZero = false) {
        return ReportFigure{.name = ReportColumn::of(key, title, CellType::Count),
                            .value = value,
                            .isAlarming = shouldBeZero && value > 0};
    };
    using enum DayState;
    return {figure("done", Wording::tr("Days done"), days[Done] + days[DoneWithSkips]),
            figure("missing", Wording::tr("Missing"), days[Missing], true),
            figure("failed", Wording::tr("Failed or stopped"), days[Failed] + days[Stopped] + days[Interrupted], true),
            figure("not_run", Wording::tr("Not run"), days[Pending]),
            figure("overdue", Wording::tr("Of those, overdue"), overdue, true),
            figure("not_expected", Wording::tr("Not expected"), days[NotExpected]),
            figure("unusual", Wording::tr("Unusual"), unusual, true),
            figure("read", Wording::tr("Records read"), counts.read),
            figure("skipped", Wording::tr("Skipped"), counts.skipped),
            figure("open_skips", Wording::tr("Open skips"), open, true)};
}

} // namespace batchdesk
