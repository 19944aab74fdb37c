#include "ui/forms/schedule_fields.h"

#include "engine/calendar/business_calendar.h"
#include "engine/calendar/plain_cron.h"
#include "engine/editing/keys.h"
#include "ui/forms/text_box.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScopedValueRollback>
#include <QTimeEdit>

namespace batchdesk::ui {
namespace {

class CronField final : public FormField {
    Q_DECLARE_TR_FUNCTIONS(CronField)

public:
    explicit CronField(const Key& own)
        : FormField(own),
          rhythm_(makeComboBox({}, {})),
          weekday_(makeComboBox("cronWeekday", tr("Day of the week"))),
          monthDay_(makeComboBox("cronMonthDay", tr("Day of the month"))),
          time_(new Steady<QTimeEdit>),
          text_(makeLineEdit("cronText", tr("Cron expression"), tr("minute hour day month weekday"))) {
        rhythm_->addItems({tr("At no fixed time"), tr("Every day at"), tr("Weekdays at"), tr("Every week on"),
                           tr("Every month on"), tr("Every hour at"), tr("By a cron expression")});
        for (int day = 1; day <= 7; ++day) {
            weekday_->addItem(QLocale().dayName(day), day);
        }
        for (int day = 1; day <= 31; ++day) {
            monthDay_->addItem(tr("day %1").arg(day), day);
        }
        monthDay_->addItem(tr("its last day"), 0);
        time_->setObjectName("cronTime");
        time_->setAccessibleName(tr("Time"));
        time_->setButtonSymbols(QAbstractSpinBox::NoButtons);
        time_->setFocusPolicy(Qt::StrongFocus);
        time_->setWrapping(true);
        time_->setTime({18, 0});
        text_->setFont(fontOf(TextRole::Code));
        leaveUndoToWindow(text_);
        setControl(rhythm_);
        filled(this,
               column(gap::tight, {row(gap::tight, {{rhythm_, 4}, {weekday_, 3}, {monthDay_, 3}, time_}), text_}));

        connect(rhythm_, &QComboBox::activated, this, [this] {
            showControls();
            rhythm_->currentIndex() == byCron ? text_->setFocus() : write();
        });
        for (QComboBox* box : {weekday_, monthDay_}) {
            connect(box, &QComboBox::activated, this, &CronField::write);
        }
        connect(time_, &QTimeEdit::timeChanged, this, &CronField::write);
        connect(text_, &QLineEdit::textEdited, this, [this](const QString& text) { key().type({text.toStdString()}); });
    }

    void showValue() override {
        const QScopedValueRollback showing(isShowing_, true);
        const QString cron = qt(key().text());
        // What is typed stays where it is typed, though it could be said in words.
        if (rhythm_->currentIndex() == byCron && text_->text() == cron) {
            return;
        }
        text_->setText(cron);
        const std::optional<PlainCron> plain = PlainCron::of(key().text());
        const int other = cron.isEmpty() ? never : byCron;
        rhythm_->setCurrentIndex(plain ? static_cast<int>(plain->every) + 1 : other);
        showControls();
        if (plain) {
            QComboBox* days = plain->every == PlainCron::Every::Week ? weekday_ : monthDay_;
            days->setCurrentIndex(days->findData(plain->day));
            if (const QTime time(isHourly() ? time_->time().hour() : plain->hour, plain->minute);
                time != time_->time()) {
                time_->setTime(time);
            }
        }
    }

private:
    static constexpr int never = 0;
    static constexpr int byCron = 6;

    [[nodiscard]] PlainCron::Every every() const { return static_cast<PlainCron::Every>(rhythm_->currentIndex() - 1); }
    [[nodiscard]] bool isHourly() const { return every() == PlainCron::Every::Hour; }

    void showControls() {
        const QScopedValueRollback showing(isShowing_, true);
        weekday_->setVisible(every() == PlainCron::Every::Week);
        monthDay_->setVisible(every() == PlainCron::Every::Month);
        time_->setVisible(rhythm_->currentIndex() != never && rhythm_->currentIndex() != byCron);
        if (const char* format = isHourly() ? "':'mm" : "HH:mm"; time_->displayFormat() != format) {
            time_->setDisplayFormat(format);
        }
        text_->setVisible(rhythm_->currentIndex() == byCron);
    }

    void write() {
        const PlainCron plain{.every = every(),
                              .hour = time_->time().hour(),
                              .minute = time_->time().minute(),
                              .day = (every() == PlainCron::Every::Week ? weekday_ : monthDay_)->currentData().toInt()};
        if (!isShowing_) {
            key().type({rhythm_->currentIndex() == never ? "" : plain.text()});
        }
    }

    QComboBox* rhythm_;
    QComboBox* weekday_;
    QComboBox* monthDay_;
    QTimeEdit* time_;
    QLineEdit* text_;
    bool isShowing_ = false;
};

class WeekdaysField final : public FormField {
public:
    explicit WeekdaysField(const Key& own) : FormField(own) {
        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(gap::tight);
        for (int day = 0; day < std::ssize(weekdayNames); ++day) {
            QCheckBox* box = boxes_.emplace_back(new QCheckBox(QLocale().dayName(day + 1, QLocale::ShortFormat)));
            box->setObjectName(qt(weekdayNames.at(static_cast<size_t>(day))));
            grid->addWidget(box, day / 5, day % 5);
            connect(box, &QCheckBox::clicked, this, &WeekdaysField::write);
        }
        filled(this, grid, {0, 6, 0, 6});
        setFocusProxy(boxes_.front());
    }

    void showValue() override {
        const std::vector<std::string> names = linesOf(key().value());
        for (size_t day = 0; day < boxes_.size(); ++day) {
            boxes_[day]->setChecked(names.empty() || std::ranges::count(names, std::optional(day), weekdayNamed) > 0);
        }
    }

private:
    void write() {
        std::vector<std::string> names;
        for (size_t day = 0; day < boxes_.size(); ++day) {
            if (boxes_[day]->isChecked()) {
                names.emplace_back(weekdayNames.at(day));
            }
        }
        // There has to be one business day.
        names.empty() ? showValue() : key().type(names.size() == boxes_.size() ? std::vector<std::string>() : names);
    }

    std::vector<QCheckBox*> boxes_;
};

} // namespace

FormField* makeCronField(const Key& key) {
    return new CronField(key);
}

FormField* makeWeekdaysField(const Key& key) {
    return new WeekdaysField(key);
}

} // namespace batchdesk::ui
