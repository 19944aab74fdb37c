#include "ui/window/doorbell.h"

#include "engine/system/os.h"

#include <QCryptographicHash>
#include <QLocalSocket>

namespace batchdesk::ui {
namespace {

constexpr int patienceMilliseconds = 1000;

/// A window on another display is of no use to whoever rings.
QString nameFor(const Path& workspace) {
    const QByteArray whose =
        QByteArray::fromStdString(os::userName() + '\n' + toUtf8(resolved(absolutePath(workspace) / "jobs"))) +
        qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY");
    return "batchdesk-" + QCryptographicHash::hash(whose, QCryptographicHash::Sha256).toHex().left(24);
}

bool reaches(QLocalSocket& socket, const QString& name) {
    socket.connectToServer(name);
    return socket.waitForConnected(patienceMilliseconds);
}

} // namespace

Doorbell::Doorbell(const Path& workspace, QObject* parent) : QObject(parent) {
    const QString name = nameFor(workspace);
    if (QLocalSocket probe; reaches(probe, name)) {
        return;
    }
    QLocalServer::removeServer(name); // One that crashed has left it.
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    server_.listen(name);
    connect(&server_, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* const caller = server_.nextPendingConnection();
        connect(caller, &QLocalSocket::readyRead, this, &Doorbell::rung);
        connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
    });
}

bool Doorbell::ring(const Path& workspace) {
    QLocalSocket socket;
    return reaches(socket, nameFor(workspace)) && socket.write("!") == 1 &&
           socket.waitForBytesWritten(patienceMilliseconds);
}

} // namespace batchdesk::ui
