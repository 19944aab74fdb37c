#pragma once

#include "engine/workspace/workspace.h"

#include <QCoreApplication>

namespace batchdesk::ui {

inline QString qt(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

/// How the window spells states, numbers and times.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString state(DayState state);
    static QString state(const Day& day);
    static QString number(int64_t value);
    static QString duration(Seconds duration);
    /// Fri 15 Mar, with the year unless it is near.
    static QString shortDate(Date date);
    static QString longDate(Date date);
    /// "Forced run 12, 16 Mar 07:30:00"
    static QString runTitle(const Run& run);
    /// What happened in a run that has ended, and what to do about it.
    static QString outcome(const Run& run);
    /// "42% · 1,200,000 records/s · about 3 s left"
    static QString progress(const Run& run);
    /// One of the engine's messages, without what is meant for a terminal.
    static QString message(std::string_view text);
    /// Qt shows a tooltip as markup if it looks like markup.
    static QString tooltip(const QString& plainText);
};

} // namespace batchdesk::ui
