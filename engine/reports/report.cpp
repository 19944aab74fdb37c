#include "engine/reports/report.h"

#include "engine/data/format_value.h"
#include "engine/data/qt_date.h"
#include "engine/reports/wording.h"
#include "engine/system/concat.h"

#include <QLocale>

#include <cmath>

namespace batchdesk {
namespace {

struct PlainText {
    std::string operator()(std::monostate /*nothing*/) const { return {}; }
    std::string operator()(const std::string& words) const { return words; }
    std::string operator()(int64_t number) const { return concat(number); }
    std::string operator()(Date date) const { return isoDate(date); }
    std::string operator()(Instant instant) const { return localTime(instant); }
    std::string operator()(DayState state) const { return std::string(nameOf(state)); }
    std::string operator()(Seconds duration) const {
        const int64_t milliseconds = std::chrono::round<std::chrono::milliseconds>(duration).count();
        return concat(milliseconds / 1000, '.', concat(1000 + (milliseconds % 1000)).substr(1));
    }
};

} // namespace

std::string plainText(const ReportCell& cell) {
    return std::visit(PlainText(), cell);
}

double roundUp(double value) {
    const double decade = value > 0 ? std::pow(10.0, std::floor(std::log10(value))) : 1;
    for (const double factor : {1, 2, 4, 6, 8}) {
        if (value <= factor * decade) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

double ReportChart::totalOf(size_t bar) const {
    double total = 0;
    for (const Series& part : series) {
        total += part.values[bar];
    }
    return total;
}

double ReportChart::top() const {
    constexpr std::array least = {2.0, 0.002, 0.02};
    double highest = least.at(static_cast<size_t>(unit));
    for (size_t bar = 0; bar < bars.size(); ++bar) {
        highest = std::max(highest, totalOf(bar));
    }
    constexpr double minute = 60;
    return unit == Unit::Duration && highest > minute ? minute * roundUp(highest / minute) : roundUp(highest);
}

std::string ReportChart::spell(double value) const {
    switch (unit) {
    case Unit::Duration: return Wording::duration(Seconds(value)).toStdString();
    case Unit::Percent:
        return Wording::tr("%1%")
            .arg(QLocale().toString(QString::number(value, 'g', 3).toDouble(), 'f', QLocale::FloatingPointShortest))
            .toStdString();
    case Unit::Count: break;
    }
    return Wording::number(std::llround(value)).toStdString();
}

} // namespace batchdesk
