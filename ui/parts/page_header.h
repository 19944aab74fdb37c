#pragma once

#include "ui/session/navigator.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace batchdesk::ui {

class Label;

/// A screen's title, the way up from it, a line about it, and its own controls.
class PageHeader : public QWidget {
    Q_OBJECT

public:
    /// `navigator` outlives it.
    explicit PageHeader(Navigator& navigator);

    void addControl(QWidget* control);
    /// The screens that `place` lies under become links.
    void setPlace(const Place& place, const QString& title);
    void setSubtitle(const QString& text);

private:
    Navigator& navigator_;
    Place place_;
    QPushButton* jobLink_;
    QPushButton* runLink_;
    Label* jobArrow_;
    Label* runArrow_;
    Label* title_;
    Label* subtitle_;
    QBoxLayout* controls_;
};

} // namespace batchdesk::ui
