#include "engine/reports/report.h"

#include "engine/reports/wording.h"

#include <QLocale>

#include <cmath>

namespace batchdesk {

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
