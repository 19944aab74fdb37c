#include "ui/parts/date_picker.h"

#include "engine/data/qt_date.h"
#include "ui/look/icons.h"

#include <QCalendarWidget>
#include <QDateEdit>
#include <QFrame>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextCharFormat>
#include <QToolButton>
#include <QVBoxLayout>

namespace batchdesk::ui {
namespace {

/// Qt's own look has red weekends and green arrows, and here those colours mean states.
void calmDown(QCalendarWidget& calendar) {
    calendar.setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday}) {
        calendar.setWeekdayTextFormat(day, calendar.weekdayTextFormat(Qt::Monday));
    }
    if (auto* bar = calendar.findChild<QWidget*>("qt_calendar_navigationbar")) {
        QPalette colors = bar->palette();
        colors.setColor(QPalette::Highlight, colors.color(QPalette::Base));
        colors.setColor(QPalette::HighlightedText, colors.color(QPalette::Text));
        bar->setPalette(colors);
    }
    for (const auto& [name, picture] :
         {std::pair("qt_calendar_prevmonth", "previous"), std::pair("qt_calendar_nextmonth", "next")}) {
        if (auto* arrow = calendar.findChild<QToolButton*>(name)) {
            arrow->setIcon(icon(picture));
        }
    }
}

/// Takes a date that is typed as it is shown.
class DateEdit : public QDateEdit {
public:
    using QDateEdit::QDateEdit;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // Qt has moved on by itself after a whole year or month, and the dash would pass over the next part.
        if (event->key() == Qt::Key_Minus && lineEdit()->hasSelectedText()) {
            return;
        }
        // With the whole date selected, Qt would drop the digits of the year.
        if (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9 && lineEdit()->selectedText() == text()) {
            setSelectedSection(YearSection);
        }
        QDateEdit::keyPressEvent(event);
    }
};

} // namespace

QDateEdit* makeDateEdit(const char* name, const QString& description, Date date) {
    auto* edit = new DateEdit(toQDate(date));
    edit->setObjectName(name);
    edit->setAccessibleName(description);
    edit->setDisplayFormat("yyyy-MM-dd");
    edit->setCalendarPopup(true);
    edit->setMinimumWidth(edit->fontMetrics().horizontalAdvance("8888-88-88") + 52);
    calmDown(*edit->calendarWidget());
    return edit;
}

void pickDate(QWidget* button, Date current, const std::function<void(Date)>& picked) {
    auto* popup = new QFrame(button, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    popup->setBackgroundRole(QPalette::Base);
    auto* calendar = new QCalendarWidget;
    (new QVBoxLayout(popup))->addWidget(calendar);
    calmDown(*calendar);
    calendar->setSelectedDate(toQDate(current));
    for (const auto signal : {&QCalendarWidget::clicked, &QCalendarWidget::activated}) {
        QObject::connect(calendar, signal, popup, [popup, picked](QDate date) {
            picked(toDate(date));
            popup->close();
        });
    }
    popup->addAction({}, QKeySequence::Cancel, popup, &QWidget::close);
    popup->move(button->mapToGlobal(button->rect().bottomRight()) - QPoint(popup->sizeHint().width(), 0));
    popup->show();
    calendar->setFocus();
}

} // namespace batchdesk::ui
