#pragma once

#include "engine/workspace/day.h"
#include "ui/look/icons.h"

#include <QCoreApplication>

namespace batchdesk::ui {

/// How a state is shown: always an icon and a word as well as a colour.
struct Badge {
    Q_DECLARE_TR_FUNCTIONS(Badge)

public:
    std::string_view picture;
    Tone tone = Tone::Quiet;
    QString word;

    [[nodiscard]] QIcon icon() const { return ui::icon(picture, tone); }
    /// Colour is kept for what is out of the ordinary.
    [[nodiscard]] Tone background() const { return tone == Tone::Good ? Tone::Quiet : tone; }
    bool operator==(const Badge&) const = default;

    static Badge of(DayState state);
    static Badge of(const Day& day, bool isQueued = false);
    static Badge ofBrokenJob();
    static Badge ofUnusualDay();
};

} // namespace batchdesk::ui
