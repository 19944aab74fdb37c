#include "ui/parts/period_picker.h"

#include "engine/data/qt_date.h"
#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/parts/date_picker.h"

#include <QComboBox>
#include <QDateEdit>

namespace batchdesk::ui {
namespace {

DateRange lastDays(int count, Date last = yesterday()) {
    return {.first = last - std::chrono::days(count - 1), .last = last};
}

std::vector<std::pair<QString, DateRange>> readyMade() {
    const QDate now = QDate::currentDate();
    const QDate month(now.year(), now.month(), 1);
    return {
        {PeriodPicker::tr("Last 7 days"), lastDays(7)},
        {PeriodPicker::tr("Last 30 days"), lastDays(30)},
        {PeriodPicker::tr("Last 90 days"), lastDays(90)},
        {PeriodPicker::tr("Last 365 days"), lastDays(365)},
        {PeriodPicker::tr("Last month"), {.first = toDate(month.addMonths(-1)), .last = toDate(month.addDays(-1))}}};
}

} // namespace

PeriodPicker::PeriodPicker(const Session& session)
    : session_(session),
      job_(new QComboBox),
      span_(new QComboBox),
      from_(makeDateEdit("from", tr("From"), yesterday())),
      to_(makeDateEdit("to", tr("To"), yesterday())) {
    job_->setObjectName("periodJob");
    job_->setAccessibleName(tr("Job"));
    job_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    job_->setMinimumWidth(letters(24));
    span_->setObjectName("periodSpan");
    span_->setAccessibleName(tr("Period"));
    span_->setPlaceholderText(tr("Own dates"));
    span_->setMinimumWidth(letters(22));
    for (const auto& [name, dates] : readyMade()) {
        span_->addItem(name);
    }
    filled(this, row(gap::small, {job_, span_, from_, new Label(TextRole::Body, "–"), to_, slack}));
    connect(job_, &QComboBox::activated, this, &PeriodPicker::changed);
    connect(span_, &QComboBox::activated, this, [this](int index) {
        set(job(), readyMade().at(static_cast<size_t>(index)).second);
        emit changed();
    });
    for (QDateEdit* edit : {from_, to_}) {
        edit->setKeyboardTracking(false);
        connect(edit, &QDateEdit::dateChanged, this, [this, edit] {
            // The other end gives way, so that the period is never back to front.
            const Date moved = toDate(edit->date());
            const DateRange typed = dates();
            set(job(), edit == from_ ? DateRange{.first = moved, .last = std::max(moved, typed.last)}
                                     : DateRange{.first = std::min(moved, typed.first), .last = moved});
            emit changed();
        });
    }
}

DateRange PeriodPicker::usualAround(Date date) {
    for (const int count : {30, 90, 365}) {
        if (const DateRange dates = lastDays(count, std::max(yesterday(), std::min(date, today())));
            dates.contains(date)) {
            return dates;
        }
    }
    return lastDays(30, date);
}

void PeriodPicker::set(const std::string& job, DateRange dates) {
    const QSignalBlocker quietFrom(from_);
    const QSignalBlocker quietTo(to_);
    job_->clear();
    job_->addItem(tr("All jobs"), QString(""));
    for (const auto& each : session_.jobs()) {
        job_->addItem(qt(each->name), qt(each->name));
    }
    job_->setCurrentIndex(std::max(job_->findData(qt(job)), 0));
    from_->setDate(toQDate(dates.first));
    to_->setDate(toQDate(dates.last));
    const auto known = readyMade();
    const auto same = std::ranges::find(known, dates, [](const auto& entry) { return entry.second; });
    span_->setCurrentIndex(same != known.end() ? static_cast<int>(same - known.begin()) : -1);
}

std::string PeriodPicker::job() const {
    return job_->currentData().toString().toStdString();
}

DateRange PeriodPicker::dates() const {
    return {.first = toDate(from_->date()), .last = toDate(to_->date())};
}

bool PeriodPicker::isValid() const {
    return dates().last - dates().first < longestRange;
}

} // namespace batchdesk::ui
