#include "tests/support/mail_server.h"

#include <QNetworkProxy>
#include <QProcess>
#include <QSslSocket>
#include <QTcpServer>
#include <QThread>

#include <future>

namespace batchdesk::test {
namespace {

constexpr int patience = 10'000;

struct Doorman : QTcpServer {
    qintptr caller = -1;

    void incomingConnection(qintptr descriptor) override { caller = descriptor; }
};

/// Empty once the client has gone.
QByteArray readLine(QSslSocket& socket) {
    while (!socket.canReadLine() && socket.waitForReadyRead(patience)) {
    }
    return socket.readLine();
}

void say(QSslSocket& socket, const QByteArray& text) {
    socket.write(text + "\r\n");
    socket.waitForBytesWritten(patience);
}

void encrypt(QSslSocket& socket) {
    socket.startServerEncryption();
    socket.waitForEncrypted(patience);
}

} // namespace

SmtpServer::SmtpServer(Tls tls) : tls_(tls) {
    QProcess openssl;
    openssl.setWorkingDirectory(folder_.path());
    openssl.startCommand(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -keyout key.pem "
        "-out certificate.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost");
    openssl.waitForFinished();
    const auto port = std::make_shared<std::promise<int>>();
    thread_.reset(QThread::create([this, port] {
        Doorman server;
        server.setProxy(QNetworkProxy::NoProxy);
        server.listen(QHostAddress::LocalHost);
        port->set_value(server.serverPort());
        while (!closing_) {
            if (server.waitForNewConnection(10); server.caller != -1) {
                QSslSocket socket;
                socket.setSocketDescriptor(std::exchange(server.caller, -1));
                serve(socket);
            }
        }
    }));
    thread_->start();
    port_ = port->get_future().get();
}

SmtpServer::~SmtpServer() {
    closing_ = true;
    thread_->wait();
}

std::vector<SmtpServer::Mail> SmtpServer::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(mails_, {});
}

void SmtpServer::serve(QSslSocket& socket) {
    socket.setLocalCertificate(folder_.filePath("certificate.pem"));
    socket.setPrivateKey(folder_.filePath("key.pem"), QSsl::Ec);
    socket.setPeerVerifyMode(QSslSocket::VerifyNone);
    if (tls_ == Tls::FromTheStart) {
        encrypt(socket);
    }
    say(socket, "220 localhost");
    Mail mail;
    for (QByteArray line = readLine(socket); !line.isEmpty(); line = readLine(socket)) {
        if (const QByteArray reply = answer(line.trimmed(), socket, mail); !reply.isEmpty()) {
            say(socket, reply);
        }
    }
}

QByteArray SmtpServer::answer(const QByteArray& line, QSslSocket& socket, Mail& mail) {
    if (line.startsWith("EHLO")) {
        const bool offers = tls_ == Tls::Offered && !socket.isEncrypted();
        return QByteArray("250-localhost\r\n") + (offers ? "250-STARTTLS\r\n" : "") + "250 AUTH PLAIN";
    }
    if (line == "STARTTLS") {
        say(socket, "220 go ahead");
        encrypt(socket);
        return {};
    }
    if (line == "AUTH PLAIN") {
        say(socket, "334 ");
        heardPasswordInTheClear_ = heardPasswordInTheClear_ || !socket.isEncrypted();
        mail.wasLoggedIn =
            QByteArray::fromBase64(readLine(socket).trimmed()).replace('\0', ' ').endsWith(" kim s3cr3t");
        return mail.wasLoggedIn ? "235 welcome" : "535 no";
    }
    if (line.startsWith("RCPT TO:")) {
        mail.recipients << line.mid(8);
        return line.contains("<gone") ? "550 nobody of that name" : "250 fine";
    }
    if (line == "DATA") {
        say(socket, "354 go on");
        for (QByteArray text = readLine(socket); !text.isEmpty() && text != ".\r\n"; text = readLine(socket)) {
            mail.text += text;
        }
        mail.wasEncrypted = socket.isEncrypted();
        const std::scoped_lock lock(mutex_);
        mails_.push_back(mail);
    }
    return line == "QUIT" ? "221 bye" : "250 fine";
}

} // namespace batchdesk::test
