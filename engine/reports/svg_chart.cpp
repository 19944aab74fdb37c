#include "engine/reports/svg_chart.h"

#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "engine/reports/page.h"
#include "engine/reports/wording.h"
#include "engine/system/concat.h"
#include "engine/system/escaping.h"

#include <algorithm>

namespace batchdesk {
namespace {

constexpr double plotTop = 52;
constexpr double plotBottom = chartHeight - 22;
constexpr double plotRight = chartWidth - 8;

/// No font is at hand here, so this errs on the wide side. Korean letters take three bytes, and are twice as wide.
double widthOf(std::string_view text) {
    return 3.2 * static_cast<double>(std::ssize(text) + characterCount(text));
}

class Drawing {
public:
    explicit Drawing(const ReportChart& chart) : chart_(chart), top_(chart.top()) {}

    std::string draw() {
        svg_ = concat(
            R"(<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny" role="img" viewBox="0 0 )",
            chartWidth, ' ', chartHeight, R"(" font-family="sans-serif" font-size="11"><title>)",
            xmlEscaped(chart_.title), "</title>");
        text(0, 16, chart_.title, ink::text, R"(font-size="14" font-weight="bold")");
        if (chart_.bars.empty() || chart_.series.empty()) {
            text(0, plotTop,
                 (chart_.isRanking ? Wording::tr("Nothing was skipped.") : Wording::tr("Nothing was run."))
                     .toStdString(),
                 ink::quiet);
        } else if (chart_.isRanking) {
            drawRanking();
        } else {
            drawLegend();
            drawTimeline();
        }
        return svg_ + "</svg>";
    }

private:
    static std::string at(std::string_view name, double value) {
        return concat(' ', name, "=\"", QString::number(value, 'f', 2).toStdString(), '"');
    }

    void text(double x, double y, std::string_view words, const char* ink, std::string_view more = {}) {
        svg_ += concat("<text", at("x", x), at("y", y), " fill=\"", ink, "\" ", more, '>', xmlEscaped(printable(words)),
                       "</text>");
    }

    void box(double x, double y, double width, double height, const char* ink, const std::string& tip = {}) {
        svg_ += concat("<rect", at("x", x), at("y", y), at("width", width), at("height", height), " fill=\"", ink,
                       "\">", tip.empty() ? "" : concat("<title>", xmlEscaped(printable(tip)), "</title>"), "</rect>");
    }

    void mark(double x, double y) {
        svg_ += concat("<circle", at("cx", x), at("cy", y), R"( r="3.5" fill=")", ink::bad, "\"/>");
    }

    void drawLegend() {
        double x = 0;
        for (size_t index = 0; index < chart_.series.size() && chart_.series.size() > 1; ++index) {
            const std::string name = excerpt(chart_.series[index].name, (56 / chart_.series.size()) + 2);
            box(x, 26, 9, 9, ink::series.at(index));
            text(x + 12, 35, name, ink::quiet);
            x += widthOf(name) + 18;
        }
        if (std::ranges::any_of(chart_.bars, [](const ReportChart::Bar& bar) { return !bar.remark.empty(); })) {
            const std::string unusual = Wording::tr("Needs attention").toStdString();
            mark(plotRight - widthOf(unusual) - 8, 12);
            text(plotRight - widthOf(unusual), 16, unusual, ink::quiet);
        }
    }

    void drawTimeline() {
        const double left = std::max(widthOf(chart_.spell(top_)), widthOf(chart_.spell(top_ / 2))) + 10;
        const auto yOf = [this](double value) { return plotBottom - (value / top_ * (plotBottom - plotTop)); };
        for (const double value : {0.0, top_ / 2, top_}) {
            box(left, yOf(value), plotRight - left, 0.7, ink::line);
            text(left - 6, yOf(value) + 4, value > 0 ? chart_.spell(value) : "0", ink::quiet, R"(text-anchor="end")");
        }
        const double step = (plotRight - left) / static_cast<double>(chart_.bars.size());
        const double width = std::min(step * 0.75, 40.0);
        const double labelWidth = widthOf(chart_.bars.back().label) + 16;
        const auto every = static_cast<size_t>(labelWidth / step) + 1;
        for (size_t index = 0; index < chart_.bars.size(); ++index) {
            const ReportChart::Bar& bar = chart_.bars[index];
            const double middle = left + ((static_cast<double>(index) + 0.5) * step);
            double sum = 0;
            for (size_t series = 0; series < chart_.series.size(); ++series) {
                if (const double value = chart_.series[series].values[index]; value > 0) {
                    sum += value;
                    const double height = std::max(yOf(0) - yOf(value), 0.6);
                    box(middle - (width / 2), yOf(sum - value) - height, width, height, ink::series.at(series),
                        concat(bar.label, " · ", chart_.series[series].name, ": ", chart_.spell(value)));
                }
            }
            if (!bar.remark.empty()) {
                mark(middle, yOf(sum) - 7);
            }
            if (index % every == 0 && middle + (labelWidth / 2) < chartWidth + 8) {
                text(middle, plotBottom + 16, bar.label, ink::quiet, R"(text-anchor="middle")");
            }
        }
    }

    void drawRanking() {
        constexpr double left = 190;
        constexpr double step = 28;
        const double longest = plotRight - left - widthOf(chart_.spell(chart_.totalOf(0))) - 8;
        for (size_t index = 0; index < chart_.bars.size(); ++index) {
            const double y = 36 + (static_cast<double>(index) * step);
            const double length = std::max(chart_.totalOf(index) / chart_.totalOf(0) * longest, 1.0);
            text(left - 8, y + 13, excerpt(chart_.bars[index].label, 30), ink::text, R"(text-anchor="end")");
            box(left, y, length, 18, ink::series.front(), chart_.bars[index].label);
            text(left + length + 6, y + 13, chart_.spell(chart_.totalOf(index)), ink::quiet);
        }
    }

    const ReportChart& chart_;
    double top_;
    std::string svg_;
};

} // namespace

std::string svgOf(const ReportChart& chart) {
    return Drawing(chart).draw();
}

} // namespace batchdesk
