#include "ui/login/login_item.h"

#include "engine/system/disk.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"
#include "ui/login/login_entries.h"
#include "ui/look/words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace batchdesk::ui {
namespace {

#ifdef Q_OS_WIN

QString entryFor(const QString& /*name*/, const QStringList& command) {
    return windowsCommandLine(command);
}

QSettings runKey() {
    return {R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)", QSettings::NativeFormat};
}

QString storedEntry(const QString& name) {
    return runKey().value(name).toString();
}

void storeEntry(const QString& name, const QString& entry) {
    // Windows would pass over a longer one without a word.
    if (constexpr qsizetype longest = 259; entry.size() > longest) {
        throw Fault(phrase("The workspace's path is too long for Windows to open at login. Move it to a shorter one."));
    }
    QSettings key = runKey();
    entry.isEmpty() ? key.remove(name) : key.setValue(name, entry);
    if (key.sync(); key.status() != QSettings::NoError) {
        throw Fault(phrase("Windows does not let this account change what starts at login."));
    }
}

#else

#ifdef Q_OS_MACOS
QString entryFor(const QString& name, const QStringList& command) {
    return launchAgent(name, command);
}

Path fileOf(const QString& name) {
    return toPath(QDir::home().filePath("Library/LaunchAgents/" + name + ".plist").toStdString());
}
#else
QString entryFor(const QString& /*name*/, const QStringList& command) {
    return autostartEntry(command);
}

Path fileOf(const QString& name) {
    const QDir settings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation));
    return toPath(settings.filePath("autostart/" + name + ".desktop").toStdString());
}
#endif

QString storedEntry(const QString& name) {
    QFile file(fileOf(name));
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void storeEntry(const QString& name, const QString& entry) {
    entry.isEmpty() ? Disk().remove(fileOf(name)) : Disk().save(fileOf(name), entry.toStdString());
}

#endif

} // namespace

LoginItem::LoginItem(const Path& workspace) {
    const QString folder = QDir::toNativeSeparators(qt(toUtf8(workspace)));
    name_ =
        "org.batchdesk.login-" + QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    command_ = {QDir::toNativeSeparators(QCoreApplication::applicationFilePath()), "--tray", folder};
}

bool LoginItem::isOn() const {
    return storedEntry(name_) == entryFor(name_, command_);
}

void LoginItem::set(bool isOn) const {
    if (isOn != this->isOn()) {
        storeEntry(name_, isOn ? entryFor(name_, command_) : QString());
    }
}

} // namespace batchdesk::ui
