#include "engine/http/loopback_server.h"

#include "engine/system/concat.h"
#include "engine/system/errors.h"

#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <future>

namespace batchdesk::http {
namespace {

constexpr int patienceMilliseconds = 2000;

void serveOne(QTcpSocket& socket, const std::function<void(const Visit&)>& serve) {
    static const QRegularExpression length("\ncontent-length: *(\\d{1,8})", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestHead = 1 << 16;
    QByteArray bytes;
    while (!bytes.contains("\r\n\r\n") && bytes.size() < longestHead && socket.waitForReadyRead(patienceMilliseconds)) {
        bytes += socket.readAll();
    }
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n") + 4;
    const QString head = bytes.left(headEnd);
    while (bytes.size() < headEnd + length.match(head).captured(1).toInt() &&
           socket.waitForReadyRead(patienceMilliseconds)) {
        bytes += socket.readAll();
    }
    if (head.contains(' ')) {
        serve({.method = head.section(' ', 0, 0).toStdString(),
               .path = head.section(' ', 1, 1).toStdString(),
               .headers = head.section("\r\n", 1).toStdString(),
               .body = bytes.mid(headEnd).toStdString(),
               .send = [&socket](std::string_view text) {
                   socket.write(text.data(), std::ssize(text));
                   while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(patienceMilliseconds)) {
                   }
                   return socket.state() == QTcpSocket::ConnectedState;
               }});
    }
}

} // namespace

void Visit::answer(int status, std::string_view text, std::string_view moreHeaders) const {
    send(concat("HTTP/1.1 ", status, " \r\nConnection: close\r\nContent-Length: ", text.size(), "\r\n", moreHeaders,
                "\r\n", text));
}

LoopbackServer::LoopbackServer(std::function<void(const Visit&)> serve) {
    const auto port = std::make_shared<std::promise<int>>();
    std::future<int> listening = port->get_future();
    thread_.reset(QThread::create([this, port, serve = std::move(serve)] {
        QTcpServer server;
        server.setProxy(QNetworkProxy::NoProxy);
        port->set_value(server.listen(QHostAddress::LocalHost) ? server.serverPort() : 0);
        while (server.isListening() && !closing_) {
            if (server.waitForNewConnection(10)) {
                serveOne(*std::unique_ptr<QTcpSocket>(server.nextPendingConnection()), serve);
            }
        }
    }));
    thread_->start();
    const int number = listening.get();
    if (number == 0) {
        thread_->wait();
        throw Fault("No port of 127.0.0.1 could be opened.");
    }
    origin_ = concat("http://127.0.0.1:", number);
}

LoopbackServer::~LoopbackServer() {
    closing_ = true;
    thread_->wait();
}

} // namespace batchdesk::http
