#include "ui/job/calendar_view.h"

#include "engine/data/qt_date.h"
#include "ui/look/row_painting.h"
#include "ui/look/schedule_words.h"
#include "ui/look/words.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace batchdesk::ui {
namespace {

/// A cell has room for about eleven letters.
QString shortWord(const Badge& badge, const Day& day) {
    if (badge == Badge::of(DayState::DoneWithSkips)) {
        return CalendarView::tr("%1 skipped").arg(Words::number(day.lastRun.value_or(Run{}).counts().skipped));
    }
    if (day.plannedAt && badge.picture == "planned") {
        return ScheduleWords::timeSeenFrom(day.date, *day.plannedAt);
    }
    const std::map<std::string_view, QString> shorter = {{"missing", CalendarView::tr("No file")},
                                                         {"changed", CalendarView::tr("Changed")},
                                                         {"not_expected", CalendarView::tr("Not due")},
                                                         {"ready", CalendarView::tr("Ready")},
                                                         {"edit", CalendarView::tr("To rerun")}};
    const auto found = shorter.find(badge.picture);
    return found != shorter.end() ? found->second : badge.word;
}

class DayDelegate final : public QStyledItemDelegate {
public:
    DayDelegate(CalendarView* view, const CalendarModel* model)
        : QStyledItemDelegate(view), view_(view), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const Date date = model_->dateAt(index);
        const std::optional<Badge> badge = model_->badge(date);
        const QRect tile = option.rect.adjusted(2, 3, -2, -1);
        paintTile(*painter, tile, badge.value_or(Badge{}), view_->selection().contains(date));

        const int height = option.fontMetrics.height() + 1;
        const QRect content = tile.adjusted(8, 6, -6, -6);
        const QRect top(content.left(), content.top(), content.width(), std::max(height, 18));
        const QDate day = toQDate(date);
        const bool namesMonth = day.day() == 1 || date == model_->dates().first;
        const Tone plain = badge && badge->picture != "day-off" ? Tone::Text : Tone::Faint;
        drawLine(*painter, top,
                 date == today() ? CalendarView::tr("Today")
                                 : QLocale().toString(day, namesMonth ? CalendarView::tr("d MMM") : "d"),
                 fontOf(namesMonth || date == today() ? TextRole::Heading : TextRole::Body),
                 colorOf(date == today() ? Tone::Accent : plain));
        if (badge) {
            badge->icon().paint(painter, QRect(top.right() - 17, top.center().y() - 8, 18, 18));
            const Day& state = *model_->day(date);
            const int64_t read = state.lastRun.value_or(Run{}).counts().read;
            QRect line(content.left(), content.bottom() - height + 1, content.width() + 4, height);
            if (read > 0 && state.state != DayState::Running && content.height() >= top.height() + (2 * height)) {
                const QString labelled = CalendarView::tr("%1 read").arg(Words::number(read));
                const bool fits = QFontMetrics(fontOf(TextRole::Caption)).horizontalAdvance(labelled) <= line.width();
                drawLine(*painter, line, fits ? labelled : Words::number(read), fontOf(TextRole::Caption),
                         colorOf(Tone::Quiet));
                line.translate(0, -height);
            }
            drawLine(*painter, line, shortWord(*badge, state), fontOf(TextRole::Caption), colorOf(badge->tone));
        }
        painter->restore();
    }

private:
    void paintTile(QPainter& painter, QRect tile, const Badge& badge, bool isSelected) const {
        const bool isBlank = badge.tone == Tone::Quiet;
        const QColor fill = isBlank ? colorOf(Tone::Base) : washOf(badge.background());
        if (isSelected) {
            drawTile(painter, tile, badge.tone <= Tone::Good ? colorOf(Tone::Selected) : fill, colorOf(Tone::Accent),
                     view_->hasFocus() && view_->selection().first == view_->selection().last ? 2 : 1);
        } else {
            drawTile(painter, tile, fill, isBlank ? tint(colorOf(Tone::Text), 0.08F) : QColor());
        }
    }

    const CalendarView* view_;
    const CalendarModel* model_;
};

} // namespace

CalendarView::CalendarView(CalendarModel* model)
    : RowView("calendar", tr("Calendar"), model), model_(model), anchor_(today()), cursor_(anchor_) {
    setAccessibleDescription(tr("Arrow keys move by day and week. With Shift, they select a range."));
    setItemDelegate(new DayDelegate(this, model));
    setSelectionMode(NoSelection);
    setSelectionBehavior(SelectItems);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setMinimumSize(letters(66), fontMetrics().height() * 22);
    dragScroll_.setInterval(std::chrono::milliseconds(300));
    dragScroll_.callOnTimeout(this, [this] {
        scrollWeeks(mouse_.y() < 0 ? -1 : 1);
        followMouse();
    });
}

DateRange CalendarView::selection() const {
    return {.first = std::min(anchor_, cursor_), .last = std::max(anchor_, cursor_)};
}

void CalendarView::setSelection(DateRange dates) {
    if (dates != selection()) {
        anchor_ = dates.first;
        cursor_ = dates.last;
    }
    if (!model_->dates().contains(cursor_)) {
        // Some of what came after it is shown too, as far as there is any.
        model_->endWith(std::max(cursor_, std::min(cursor_ + std::chrono::weeks(2), today())));
        emit weeksMoved();
    }
    reveal();
}

void CalendarView::scrollWeeks(int weeks) {
    model_->endWith(model_->dates().last + std::chrono::weeks(weeks));
    emit weeksMoved();
}

void CalendarView::moveTo(Date date, bool extends) {
    const DateRange before = selection();
    cursor_ = date;
    anchor_ = extends ? anchor_ : date;
    reveal();
    if (selection() != before) {
        emit selectionMoved();
    }
}

void CalendarView::reveal() {
    using std::chrono::weeks;
    if (const DateRange shown = model_->dates(); !shown.contains(cursor_)) {
        scrollWeeks(static_cast<int>(cursor_ < shown.first ? std::chrono::floor<weeks>(cursor_ - shown.first).count()
                                                           : std::chrono::ceil<weeks>(cursor_ - shown.last).count()));
    }
    setCurrentIndex(model_->indexOf(cursor_));
    viewport()->update();
}

void CalendarView::followMouse() {
    const QRect area = viewport()->rect();
    const QModelIndex index =
        indexAt({std::clamp(mouse_.x(), 0, area.right()), std::clamp(mouse_.y(), 0, area.bottom())});
    if (index.isValid()) {
        moveTo(model_->dateAt(index), true);
    }
}

void CalendarView::mousePressEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); index.isValid() && event->button() == Qt::LeftButton) {
        moveTo(model_->dateAt(index), event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void CalendarView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    mouse_ = event->pos();
    followMouse();
    if (mouse_.y() >= 0 && mouse_.y() < viewport()->height()) {
        dragScroll_.stop();
    } else if (!dragScroll_.isActive()) {
        dragScroll_.start();
    }
}

void CalendarView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragScroll_.stop();
}

void CalendarView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && selection() == DateRange{.first = model_->dateAt(index), .last = model_->dateAt(index)}) {
        emit chosen(index);
    } else {
        mousePressEvent(event);
    }
}

void CalendarView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps = {{Qt::Key_Left, -1}, {Qt::Key_Right, 1},    {Qt::Key_Up, -7},
                                      {Qt::Key_Down, 7},  {Qt::Key_PageUp, -28}, {Qt::Key_PageDown, 28}};
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        moveTo(cursor_ + std::chrono::days(step->second), extends);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        moveTo(today(), extends);
    } else {
        RowView::keyPressEvent(event);
    }
}

void CalendarView::wheelEvent(QWheelEvent* event) {
    wheelTurn_ += event->angleDelta().y();
    if (const int notches = wheelTurn_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelTurn_ %= QWheelEvent::DefaultDeltasPerStep;
        scrollWeeks(-notches);
    }
}

void CalendarView::focusInEvent(QFocusEvent* event) {
    RowView::focusInEvent(event);
    setCurrentIndex(model_->indexOf(cursor_));
    viewport()->update();
}

} // namespace batchdesk::ui
