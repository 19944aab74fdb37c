#include "ui/session/scheduling.h"

#include "engine/scheduler/service.h"
#include "ui/look/words.h"
#include "ui/session/preferences.h"

namespace batchdesk::ui {

using enum SchedulerStatus::State;

Scheduling::Scheduling(Path root, Lane& lane) : root_(std::move(root)), lane_(lane) {}

Scheduling::~Scheduling() = default;

void Scheduling::refresh() {
    if (runsSchedules.isOn()) {
        const auto report = [this](const SchedulerStatus& status) {
            QMetaObject::invokeMethod(this, [this, status] { service_ ? take(status) : void(); });
        };
        if (!service_) {
            take({});
            service_ = std::make_shared<SchedulerService>(
                root_, builtInCatalog(), Environment{.channel = Channel::Window}, SchedulerObserver{}, report);
        }
        return;
    }
    if (service_) {
        take({.state = Absent});
        ending_.start([service = std::make_shared<std::shared_ptr<SchedulerService>>(std::move(service_))] {
            *service = nullptr;
        });
    } else if (ending_.activeThreadCount() == 0) {
        lane_.post([](Workspace& workspace) { return SchedulerHost::activeIn(workspace.folders()); },
                   [this](const std::optional<SchedulerHost>& other) {
                       if (!service_) {
                           take({.state = other ? StandingBy : Absent, .other = other.value_or(SchedulerHost{})});
                       }
                   },
                   [](const Failure&) {});
    }
}

void Scheduling::take(const SchedulerStatus& status) {
    if (std::exchange(status_, status) != status) {
        emit changed();
    }
}

bool Scheduling::isDown() const {
    return status_.state == Absent || status_.state == Failing;
}

QString Scheduling::headline() const {
    switch (status_.state) {
    case Active: return tr("Scheduler running in this window");
    case StandingBy:
        return (status_.other.isWindow ? tr("Scheduler running in another window on %1")
                                       : tr("Scheduler running as a service on %1"))
            .arg(qt(status_.other.machine));
    case Absent:
    case Failing: return tr("No scheduler is running");
    case Starting: break;
    }
    return tr("Scheduler starting…");
}

QString Scheduling::advice() const {
    return status_.state == Failing
               ? tr("Nothing starts by itself. %1").arg(Words::message(status_.problem))
               : tr("Nothing starts by itself, and nobody hears of a late date. Turn it on in the settings.");
}

} // namespace batchdesk::ui
