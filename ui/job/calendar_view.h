#pragma once

#include "ui/job/calendar_model.h"
#include "ui/look/row_view.h"

namespace batchdesk::ui {

/// Shows a CalendarModel. A selection is a run of dates, and not the rectangle that a table's would be.
class CalendarView : public RowView {
    Q_OBJECT

public:
    explicit CalendarView(CalendarModel* model);

    [[nodiscard]] DateRange selection() const;
    /// Brings it into view. It gives no signal for the selection.
    void setSelection(DateRange dates);
    void scrollWeeks(int weeks);

signals:
    void selectionMoved();
    void weeksMoved();

protected:
    using RowView::setSelection;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void moveTo(Date date, bool extends);
    void reveal();
    void followMouse();

    CalendarModel* model_;
    Date anchor_;
    Date cursor_;
    int wheelTurn_ = 0;
    QPoint mouse_;
    /// While a drag is held above or below the weeks.
    QTimer dragScroll_;
};

} // namespace batchdesk::ui
