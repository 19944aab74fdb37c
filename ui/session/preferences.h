#pragma once

#include <QSettings>

namespace batchdesk::ui {

/// A choice that holds for this account on this computer, whichever workspace is open. It is on until it is turned off.
struct Preference {
    const char* key;

    [[nodiscard]] bool isOn() const { return QSettings().value(key, true).toBool(); }
    void set(bool isOn) const { QSettings().setValue(key, isOn); }
};

constexpr Preference runsSchedules{"scheduler/runsInWindow"};
constexpr Preference showsNotifications{"alerts/onDesktop"};

} // namespace batchdesk::ui
