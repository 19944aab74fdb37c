#include "ui/window/departure.h"

#include "ui/parts/question.h"
#include "ui/window/tray.h"
#include "ui/window/workspace_view.h"

#include <QGuiApplication>
#include <QPointer>

namespace batchdesk::ui {

Departure::Departure(QWidget* window, WorkspaceView* const& view, Tray* tray)
    : QObject(window), window_(window), view_(view), tray_(tray) {}

void Departure::whenFreeToLeave(const std::function<void()>& proceed) {
    whenSaved([this, proceed] {
        whenSchedulesMayStop(tr("Open the other anyway"), [this, proceed] { whenIdle(tr("Stop and open"), proceed); });
    });
}

bool Departure::wouldCutShort() const {
    return view_ != nullptr && (isRunning() || view_->desk().session.exports().isBusy() ||
                                (isScheduling() && !view_->desk().session.activities().empty()));
}

bool Departure::mayClose() {
    if (view_ != nullptr && view_->hasWorkInHand()) {
        whenSaved([this] { window_->close(); });
    } else if (ExportQueue* exports = view_ != nullptr ? &view_->desk().session.exports() : nullptr;
               exports != nullptr && exports->isBusy()) {
        emit delayed(tr("The window closes when the export has finished."));
        // After a failure it stays, to say why.
        auto* waiter = new QObject(exports);
        connect(exports, &ExportQueue::failed, waiter, &QObject::deleteLater);
        connect(exports, &ExportQueue::finished, waiter, [this, waiter] {
            waiter->deleteLater();
            QTimer::singleShot(0, window_, &QWidget::close);
        });
    } else if (isRunning()) {
        offerTray(whenIdle(tr("Stop and close"), [this] { window_->close(); }));
    } else if (isScheduling() && !std::exchange(mayStopSchedules_, false) && !qGuiApp->isSavingSession()) {
        offerTray(whenSchedulesMayStop(tr("Quit"), [this] {
            mayStopSchedules_ = true;
            window_->close();
        }));
    } else {
        return true;
    }
    return false;
}

void Departure::whenSaved(const std::function<void()>& proceed) {
    if (view_ != nullptr && view_->hasWorkInHand()) {
        view_->desk().navigator.whenNothingIsLost([this, proceed] { QTimer::singleShot(0, this, proceed); });
    } else {
        proceed();
    }
}

bool Departure::isScheduling() const {
    return view_ != nullptr && view_->desk().session.hasSchedules() &&
           view_->desk().session.scheduling().isActiveHere();
}

Question* Departure::whenSchedulesMayStop(const QString& answer, const std::function<void()>& proceed) {
    if (!isScheduling()) {
        proceed();
        return nullptr;
    }
    auto* question = new Question(
        window_, tr("This window is running the schedules"),
        tr("Without it nothing starts by itself and nobody hears of a late date, unless another "
           "scheduler takes over. What is missed or cut short is caught up on when the workspace is open again."));
    question->addAnswer("stopSchedules", answer, [this, proceed] { QTimer::singleShot(0, this, proceed); });
    question->open();
    return question;
}

void Departure::offerTray(Question* question) {
    question->addDetour("keepRunning",
                        Tray::isSystemTrayAvailable() ? tr("Keep running in the tray") : tr("Keep running, minimised"),
                        [this] { tray_->takeWindow(); });
}

bool Departure::isRunning() const {
    return view_ != nullptr && !view_->desk().session.queue().entries().empty();
}

Question* Departure::whenIdle(const QString& stopText, const std::function<void()>& proceed) {
    if (!isRunning()) {
        proceed();
        return nullptr;
    }
    auto* question =
        new Question(window_, tr("A run is still under way"),
                     tr("If you stop it, its outputs stay as they were, and you can run the date again later."));
    Session* const session = &view_->desk().session;
    // Once the runs have ended there is nothing left to ask, and nothing left to wait for.
    auto* waiter = new QObject(view_);
    const auto proceedIfIdle = [this, waiter, proceed, asked = QPointer(question)] {
        if (!isRunning()) {
            delete waiter;
            delete asked.data();
            proceed();
        }
    };
    connect(&session->queue(), &RunQueue::changed, waiter, [this, proceedIfIdle, alive = QPointer(waiter)] {
        QTimer::singleShot(0, this, [proceedIfIdle, alive] { alive.isNull() ? void() : proceedIfIdle(); });
    });
    connect(question, &QDialog::rejected, waiter, [waiter] { delete waiter; });
    question->addAnswer("stopRuns", stopText,
                        [session] { session->stopOwnRuns(tr("The workspace was closed.").toStdString()); });
    question->open();
    return question;
}

} // namespace batchdesk::ui
