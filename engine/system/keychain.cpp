#include "engine/system/keychain.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QThread>
#include <QTimer>
#include <qt6keychain/keychain.h>

#include <future>

namespace batchdesk {
namespace {

/// Long enough for somebody to type the keychain's password.
constexpr std::chrono::seconds patience{60};

bool isReady(const std::future<std::string>& answer, std::chrono::seconds wait) {
    return answer.wait_for(wait) == std::future_status::ready;
}

} // namespace

std::string readFromKeychain(const std::string& name) {
    QCoreApplication* const application = QCoreApplication::instance();
    if (application == nullptr) {
        return {};
    }
    const auto promise = std::make_shared<std::promise<std::string>>();
    std::future<std::string> answer = promise->get_future();
    QMetaObject::invokeMethod(application, [name, promise] {
        auto* job = new QKeychain::ReadPasswordJob("Batchdesk"); // It deletes itself.
        job->setKey(QString::fromStdString(name));
        QObject::connect(job, &QKeychain::Job::finished, job,
                         [job, promise] { promise->set_value(job->textData().toStdString()); });
        job->start();
    });
    if (QThread::currentThread() != application->thread()) {
        return isReady(answer, patience) ? answer.get() : "";
    }
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.start(patience);
    while (deadline.isActive() && !isReady(answer, {})) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
    }
    return isReady(answer, {}) ? answer.get() : "";
}

} // namespace batchdesk
