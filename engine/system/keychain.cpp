#include "engine/system/keychain.h"

#include "engine/system/errors.h"
#include "engine/system/phrase.h"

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

constexpr const char* service = "Batchdesk";

struct Answer {
    std::string value{};
    /// Empty if all went well.
    std::string problem{};
};

/// The keychain works only on the application's own thread. `makeJob` is called there, and its job deletes itself.
Answer ask(const std::string& name, const std::function<QKeychain::Job*()>& makeJob) {
    QCoreApplication* const application = QCoreApplication::instance();
    if (application == nullptr) {
        return {.problem = phrase("there is no application")};
    }
    const auto promise = std::make_shared<std::promise<Answer>>();
    std::future<Answer> answer = promise->get_future();
    const auto isReady = [&answer](std::chrono::seconds wait) {
        return answer.wait_for(wait) == std::future_status::ready;
    };
    QMetaObject::invokeMethod(application, [name, makeJob, promise] {
        QKeychain::Job* job = makeJob();
        job->setKey(QString::fromStdString(name));
        QObject::connect(job, &QKeychain::Job::finished, job, [job, promise] {
            const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
            const QString problem = job->errorString().isEmpty() ? phrase("it gives no reason") : job->errorString();
            promise->set_value({.value = reading != nullptr ? reading->textData().toStdString() : "",
                                .problem = job->error() != QKeychain::NoError ? problem.toStdString() : ""});
        });
        job->start();
    });
    if (QThread::currentThread() != application->thread()) {
        isReady(patience);
    } else {
        QTimer deadline;
        deadline.setSingleShot(true);
        deadline.start(patience);
        while (deadline.isActive() && !isReady({})) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
        }
    }
    return isReady({}) ? answer.get() : Answer{.problem = phrase("it does not answer")};
}

} // namespace

std::string readFromKeychain(const std::string& name) {
    return ask(name, [] { return new QKeychain::ReadPasswordJob(service); }).value;
}

void writeToKeychain(const std::string& name, const std::string& value) {
    const Answer answer = ask(name, [value] {
        auto* job = new QKeychain::WritePasswordJob(service);
        job->setTextData(QString::fromStdString(value));
        return job;
    });
    if (!answer.problem.empty()) {
        throw Fault(phrase("The keychain did not take the password (%1).", answer.problem));
    }
}

} // namespace batchdesk
