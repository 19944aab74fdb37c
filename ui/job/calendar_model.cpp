#include "ui/job/calendar_model.h"

#include "engine/data/qt_date.h"
#include "ui/look/words.h"

#include <QLocale>

namespace batchdesk::ui {
namespace {

constexpr int weekdays = 7;

std::vector<ColumnHeading> weekdayHeadings() {
    std::vector<ColumnHeading> headings;
    headings.reserve(weekdays);
    for (int i = 0; i < weekdays; ++i) {
        headings.push_back(
            {.title = QLocale().dayName(((QLocale().firstDayOfWeek() - 1 + i) % weekdays) + 1, QLocale::ShortFormat)});
    }
    return headings;
}

} // namespace

CalendarModel::CalendarModel(const Session& session) : ListModel(weekdayHeadings()), session_(session) {
    endWith(today());
}

DateRange CalendarModel::dates() const {
    return {.first = first_, .last = first_ + std::chrono::days((weeks * weekdays) - 1)};
}

void CalendarModel::endWith(Date last) {
    const auto intoWeek = std::chrono::weekday(last) - std::chrono::weekday(QLocale().firstDayOfWeek());
    first_ = last - intoWeek - std::chrono::weeks(weeks - 1);
    touch();
}

void CalendarModel::setDays(const std::string& job, std::vector<Day> days) {
    job_ = job;
    days_ = std::move(days);
    touch();
}

Date CalendarModel::dateAt(const QModelIndex& index) const {
    return first_ + std::chrono::days((index.row() * weekdays) + index.column());
}

QModelIndex CalendarModel::indexOf(Date date) const {
    const auto offset = static_cast<int>((date - first_).count());
    return dates().contains(date) ? index(offset / weekdays, offset % weekdays) : QModelIndex();
}

const Day* CalendarModel::day(Date date) const {
    return findDay(days_, date);
}

std::optional<Badge> CalendarModel::badge(Date date) const {
    const Day* found = day(date);
    if (found == nullptr) {
        return std::nullopt;
    }
    const Badge badge = session_.badgeOf(job_, *found);
    return date > today() && badge == Badge::of(DayState::Pending) ? std::nullopt : std::optional(badge);
}

QVariant CalendarModel::cell(size_t row, int column, int role) const {
    const Date date = dateAt(index(static_cast<int>(row), column));
    const QString word = badge(date).value_or(Badge{}).word;
    switch (role) {
    case Qt::DisplayRole: return word;
    case Qt::AccessibleTextRole: return tr("%1: %2").arg(Words::longDate(date), word);
    case Qt::ToolTipRole: return word.isEmpty() ? word : word + '\n' + Words::outcome(*day(date));
    default: return {};
    }
}

} // namespace batchdesk::ui
