#pragma once

// How each system is told to run a command at login. A word stays one word, whatever signs it holds.

#include <QStringList>

namespace batchdesk::ui {

/// A desktop entry of freedesktop.org.
QString autostartEntry(const QStringList& command);
/// A property list for launchd.
QString launchAgent(const QString& label, const QStringList& command);
/// For paths and options, which hold no quote.
QString windowsCommandLine(const QStringList& command);

} // namespace batchdesk::ui
