#pragma once

#include "ui/look/surface.h"

#include <QTimer>

#include <functional>

class QProgressBar;
class QPushButton;

namespace batchdesk::ui {

class IconLabel;
class Label;

/// A button beside a message. None without text.
struct Offer {
    QString text{};
    std::function<void()> action{};
};

/// A message that floats at the foot of its parent. Bad news, and what has an offer, stays until it is closed.
class Toast : public Surface {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// Good, Warning, Bad, or Accent for what is under way.
    void say(Tone tone, const QString& text, const Offer& offer = {});
    /// `share` is from 0 to 1.
    void sayHowFar(const QString& text, double share, const Offer& offer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    IconLabel* icon_;
    Label* text_;
    QProgressBar* progress_;
    QPushButton* offer_;
    std::function<void()> action_;
    bool isBadNews_ = false;
    QTimer timer_;
};

} // namespace batchdesk::ui
