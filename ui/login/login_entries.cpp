#include "ui/login/login_entries.h"

#include <QRegularExpression>

namespace batchdesk::ui {

QString autostartEntry(const QStringList& command) {
    static const QRegularExpression reserved(R"((["`$\\]))");
    QStringList words;
    for (QString word : command) {
        // It is escaped twice: as a word of the command, and as a value of the file.
        word.replace(reserved, R"(\\1)").replace('\\', R"(\\)").replace('\n', R"(\n)").replace('%', "%%");
        words << '"' + word + '"';
    }
    return "[Desktop Entry]\nType=Application\nName=Batchdesk\nIcon=batchdesk\nExec=" + words.join(' ') + '\n';
}

QString launchAgent(const QString& label, const QStringList& command) {
    QString words;
    for (const QString& word : command) {
        words += "<string>" + word.toHtmlEscaped() + "</string>";
    }
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>Label</key><string>%1</string>
<key>ProgramArguments</key><array>%2</array>
<key>RunAtLoad</key><true/>
</dict></plist>
)")
        .arg(label, words);
}

QString windowsCommandLine(const QStringList& command) {
    QStringList words;
    for (const QString& word : command) {
        // As in D:\, where the backslash would take the quote with it.
        words << '"' + word + (word.endsWith('\\') ? "\\\"" : "\"");
    }
    return words.join(' ');
}

} // namespace batchdesk::ui
