#include "engine/calendar/zone.h"

#include "engine/data/qt_date.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>

namespace batchdesk {
namespace {

QDateTime toUtc(Instant instant) {
    return QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count(), QTimeZone::utc());
}

std::string hintFor(const QString& wrong) {
    const QString city = '/' + wrong.section('/', -1).trimmed().replace(' ', '_');
    for (const QByteArray& known : QTimeZone::availableTimeZoneIds()) {
        if (QString::fromLatin1(known).endsWith(city, Qt::CaseInsensitive)) {
            return phrase("Did you mean \"%1\"?", known.toStdString());
        }
    }
    return phrase(R"(Give a name such as "Asia/Seoul", "Europe/Berlin" or "UTC".)");
}

} // namespace

Zone::Zone(const std::string& name) : zone_(QByteArray::fromStdString(name)) {
    // Qt would also take GMT+9 as POSIX does, for nine hours behind, and EST for a place without summer time.
    static const QRegularExpression plain(R"(\A(UTC([+-]\d\d:\d\d)?|\w+(/[\w+-]+)+)\z)");
    if (const QString text = QString::fromStdString(name); !zone_.isValid() || !text.contains(plain)) {
        throw UsageError(phrase("cannot be \"%1\". %2", name, hintFor(text)));
    }
}

std::chrono::seconds Zone::offsetAt(Instant instant) const {
    return std::chrono::seconds(zone_.offsetFromUtc(toUtc(instant)));
}

std::optional<Instant> Zone::nextChangeAfter(Instant instant) const {
    const QDateTime change = zone_.nextTransition(toUtc(instant)).atUtc;
    return change.isValid() ? std::optional(toInstant(change)) : std::nullopt;
}

WallTime Zone::wallTimeOf(Instant instant) const {
    const auto shown = std::chrono::floor<std::chrono::seconds>(instant) + offsetAt(instant);
    const Date date = std::chrono::floor<std::chrono::days>(shown);
    return {.date = date, .time = shown - date};
}

Instant Zone::instantOf(WallTime wall) const {
    constexpr std::chrono::days aDay(1);
    const Instant shown = wall.date + wall.time;
    const std::chrono::seconds later = offsetAt(shown + aDay);
    for (const std::chrono::seconds offset : {offsetAt(shown - aDay), later}) {
        if (offsetAt(shown - offset) == offset) {
            return shown - offset;
        }
    }
    return nextChangeAfter(shown - later).value_or(shown - later);
}

std::string Zone::iso(Instant instant) const {
    const auto offset = static_cast<int>(offsetAt(instant).count());
    return toUtc(instant).toOffsetFromUtc(offset).toString(Qt::ISODate).replace('Z', "+00:00").toStdString();
}

} // namespace batchdesk
