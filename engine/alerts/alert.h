#pragma once

#include "engine/alerts/event.h"

#include <QJsonObject>

namespace batchdesk {

/// Something that has happened to one date, for somebody to hear of.
struct Alert {
    JobDate day;
    Event event = Event::Failed;
    /// What a hook gets: the run's object, with the event.
    QJsonObject object{};

    static Alert of(const Run& run, Event event);
};

/// The run's message and its counts, in sentences; often empty.
std::string detailOf(const Alert& alert);

/// What is sent, in whichever form.
struct Message {
    /// One line.
    std::string subject;
    std::vector<std::string> lines{};
    QJsonObject object{};

    /// One alert, or a digest of several of one job.
    static Message of(std::span<const Alert> alerts);
    /// For trying a way of sending out.
    static Message test();
};

} // namespace batchdesk
