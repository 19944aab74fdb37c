#pragma once

#include "ui/session/inquiry.h"
#include "ui/session/navigator.h"
#include "ui/session/session.h"

#include <QWidget>

namespace batchdesk::ui {

/// What every screen works with. Everything that it refers to outlives the screens.
struct Desk {
    Session& session;
    Navigator& navigator;
    /// Tells the operator something in passing.
    std::function<void(Tone, const QString&)> notify;

    [[nodiscard]] Lane::Failed notifyOfFailure() const {
        return [notify = notify](const Failure& failure) { notify(Tone::Bad, failure.message); };
    }
};

/// One screen.
class Page : public QWidget {
public:
    /// It is about to be shown, or is being shown and the place has changed.
    virtual void enter(const Place& place) = 0;
    /// Whether leaving it would lose something.
    [[nodiscard]] virtual bool hasWorkInHand() const { return false; }
    /// Calls `proceed` once it would not, which may take a question, and may be never.
    virtual void confirmLeaving(const std::function<void()>& proceed) { proceed(); }
};

constexpr QMargins pageMargins(24, 16, 24, 16);

} // namespace batchdesk::ui
