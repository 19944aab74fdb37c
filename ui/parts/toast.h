#pragma once

#include "ui/look/surface.h"

#include <QTimer>

namespace batchdesk::ui {

class IconLabel;
class Label;

/// A message that floats at the foot of its parent. Bad news stays until it is closed.
class Toast : public Surface {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// Good, Warning, Bad, or Accent for what is under way.
    void say(Tone tone, const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    IconLabel* icon_;
    Label* text_;
    QTimer timer_;
};

} // namespace batchdesk::ui
