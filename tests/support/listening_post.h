#pragma once

#include "engine/http/loopback_server.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <mutex>
#include <vector>

namespace batchdesk::test {

/// A webhook on 127.0.0.1 that keeps what it takes.
class ListeningPost {
public:
    [[nodiscard]] std::string url() const { return server_.origin() + "/hook/s3cr3t"; }
    /// Those since the last call.
    std::vector<QJsonObject> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(bodies_, {});
    }
    /// The same, as the first lines of their texts, with " | " between.
    std::string takeSubjects() {
        QStringList subjects;
        for (const QJsonObject& body : take()) {
            subjects << body["text"].toString().section('\n', 0, 0);
        }
        return subjects.join(" | ").toStdString();
    }

    std::atomic<int> status = 200;
    std::atomic<int> visits = 0;

private:
    std::mutex mutex_;
    std::vector<QJsonObject> bodies_;
    http::LoopbackServer server_{[this](const http::Visit& visit) {
        ++visits;
        if (const std::scoped_lock lock(mutex_); status == 200) {
            bodies_.push_back(QJsonDocument::fromJson(QByteArray::fromStdString(visit.body)).object());
        }
        visit.answer(status);
    }};
};

} // namespace batchdesk::test
