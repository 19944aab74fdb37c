#pragma once

#include <QOperatingSystemVersion>
#include <QTemporaryDir>

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

class QSslSocket;
class QThread;

namespace batchdesk::test {

/// An SMTP server on 127.0.0.1, with a certificate of its own for localhost. It knows the user kim, whose password is
/// s3cr3t, and refuses addresses that start with "gone".
class SmtpServer {
public:
    enum class Tls : uint8_t { Offered, FromTheStart, NotOffered };

    struct Mail {
        bool wasEncrypted = false;
        bool wasLoggedIn = false;
        QStringList recipients{};
        QString text{};
    };

    /// Under Wine there is no openssl to make its certificate.
    static constexpr bool canEncrypt = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;

    explicit SmtpServer(Tls tls);
    ~SmtpServer();
    SmtpServer(const SmtpServer&) = delete;
    SmtpServer& operator=(const SmtpServer&) = delete;

    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] std::string certificate() const { return folder_.filePath("certificate.pem").toStdString(); }
    /// Those since the last call.
    std::vector<Mail> take();
    [[nodiscard]] bool heardPasswordInTheClear() const { return heardPasswordInTheClear_; }

private:
    void serve(QSslSocket& socket);
    /// Empty for none.
    QByteArray answer(const QByteArray& line, QSslSocket& socket, Mail& mail);

    Tls tls_;
    QTemporaryDir folder_;
    int port_ = 0;
    std::atomic<bool> closing_ = false;
    std::atomic<bool> heardPasswordInTheClear_ = false;
    std::mutex mutex_;
    std::vector<Mail> mails_;
    std::unique_ptr<QThread> thread_;
};

} // namespace batchdesk::test
