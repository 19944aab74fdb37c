#include "engine/database/postgres_session.h"

#include "engine/system/concat.h"
#include "engine/system/os.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QString>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace batchdesk::database {
namespace {

std::string oneLine(const char* text) {
    QString line = QString::fromStdString(secrets::conceal(text != nullptr ? text : "")).simplified();
    line.chop(line.endsWith('.') ? 1 : 0);
    return line.toStdString();
}

/// The library's complaint about a URL would quote it.
void hidePasswordIn(const std::string& url, const std::string& name) {
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> parts(PQconninfoParse(url.c_str(), nullptr),
                                                                               PQconninfoFree);
    if (!parts) {
        throw Fault(phrase("The address of the database %1 is not a valid URL. Write postgresql://user@host:port/name, "
                           "and give the password as `password`.",
                           name));
    }
    for (const PQconninfoOption* part = parts.get(); part->keyword != nullptr; ++part) {
        if (part->val != nullptr && std::string_view(part->keyword).ends_with("password")) {
            secrets::hide(part->val, "{password}");
        }
    }
}

} // namespace

PostgresSession::PostgresSession(const std::string& url, const std::string& password, std::string name,
                                 Patience patience)
    : name_(std::move(name)), patience_(patience), handle_(nullptr, PQfinish) {
    hidePasswordIn(url, name_);
    secrets::hide(password, "{password}");
    connect(url, password);
    PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
    PQsetnonblocking(handle_.get(), 1);
    const std::string lockWait = concat(std::max(std::lround(patience.lock().count() * 1000), 1L));
    execute("SELECT set_config('DateStyle', 'ISO', false), set_config('extra_float_digits', '3', false), "
            "set_config('lock_timeout', $1, false)",
            std::array{lockWait.c_str()});
    try {
        // A datetime has no zone, and means this machine's.
        execute("SELECT set_config('TimeZone', $1, false)", std::array{QTimeZone::systemTimeZoneId().constData()});
    } catch (const DataError&) { // NOLINT(bugprone-empty-catch): a zone that the server does not know leaves its own.
    }
}

void PostgresSession::connect(const std::string& url, const std::string& password) {
    // What the URL says overrules what stands before it.
    const std::array keys = {"connect_timeout", "keepalives_idle", "fallback_application_name",      "dbname",
                             "password",        "client_encoding", static_cast<const char*>(nullptr)};
    const std::array values = {
        "10", "60", "Batchdesk", url.c_str(), password.c_str(), "UTF8", static_cast<const char*>(nullptr)};
    handle_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    if (PQstatus(handle_.get()) == CONNECTION_OK) {
        return;
    }
    std::string cause = oneLine(PQerrorMessage(handle_.get()));
    for (const auto part : {PQhost, PQuser, PQdb}) {
        const char* const value = part(handle_.get());
        cause = value != nullptr && url.find(value) != std::string::npos ? secrets::concealUnlessIn(name_, value, cause)
                                                                         : cause;
    }
    const std::string message = phrase("Cannot connect to the database %1: %2.", name_, cause);
    // Trying a wrong password again could lock the account.
    if (PQconnectionUsedPassword(handle_.get()) != 0 || PQconnectionNeedsPassword(handle_.get()) != 0) {
        throw Fault(message);
    }
    throw PassingFault(message);
}

PostgresSession::Reply PostgresSession::execute(const std::string& sql, std::span<const char* const> values) {
    sinceSent_ = {};
    if (PQsendQueryParams(handle_.get(), sql.c_str(), static_cast<int>(values.size()), nullptr, values.data(), nullptr,
                          nullptr, 0) == 0) {
        fail(nullptr);
    }
    return awaitReply();
}

void PostgresSession::copy(const std::string& sql, const std::function<std::string_view()>& more) {
    execute(sql);
    const auto queue = [this](const std::function<int()>& put) {
        waitUntil(true, [&] {
            const int queued = put();
            if (queued < 0) {
                fail(nullptr);
            }
            return queued > 0;
        });
    };
    for (std::string_view data = more(); !data.empty(); data = more()) {
        queue([&] { return PQputCopyData(handle_.get(), data.data(), static_cast<int>(data.size())); });
    }
    queue([&] { return PQputCopyEnd(handle_.get(), nullptr); });
    awaitReply();
}

PostgresSession::Reply PostgresSession::awaitReply() {
    waitUntil(true, [this] { return PQflush(handle_.get()) != 1; });
    Reply first(nullptr, PQclear);
    while (true) {
        waitUntil(false, [this] { return PQisBusy(handle_.get()) == 0; });
        Reply reply(PQgetResult(handle_.get()), PQclear);
        if (!reply) {
            break;
        }
        const ExecStatusType status = PQresultStatus(reply.get());
        if (status == PGRES_COPY_IN || status == PGRES_COPY_OUT) {
            return reply;
        }
        first = first ? std::move(first) : std::move(reply);
    }
    if (!first || PQresultStatus(first.get()) == PGRES_FATAL_ERROR) {
        fail(first.get());
    }
    return first;
}

void PostgresSession::waitUntil(bool forWriting, const std::function<bool()>& isDone) {
    while (!isDone()) {
        // A statement that is about to end is let be, so that a stop seldom leaves a commit in doubt.
        const bool isStopped = patience_.stop.raised() && sinceSent_.elapsed() > Seconds(0.2);
        if (isStopped || sinceSent_.elapsed() > patience_.statement + Seconds(0.1)) {
            // It waits for the server, which may be what is not answering. It uses no Qt, and so needs no Thread.
            std::thread([cancel = PQgetCancel(handle_.get())] {
                std::array<char, 256> unused{};
                PQcancel(cancel, unused.data(), static_cast<int>(unused.size()));
                PQfreeCancel(cancel);
            }).detach();
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            patience_.stop.throwIfRaised();
            throw Fault(phrase("A statement in %1 took longer than its `timeout`.", name_));
        }
        os::waitForSocket(PQsocket(handle_.get()), forWriting, StopFlag::lookInterval);
        if (PQconsumeInput(handle_.get()) == 0) {
            fail(nullptr);
        }
    }
}

void PostgresSession::fail(const PGresult* reply) const {
    const char* const code = PQresultErrorField(reply, PG_DIAG_SQLSTATE);
    const std::string_view state = code != nullptr ? code : "";
    const auto isOneOf = [state](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [state](std::string_view start) { return state.starts_with(start); });
    };
    if (state.empty() || isOneOf({"08", "57P"})) {
        throw PassingFault(phrase("The connection to the database %1 was lost: %2.", name_,
                                  oneLine(state.empty() ? PQerrorMessage(handle_.get())
                                                        : PQresultErrorField(reply, PG_DIAG_MESSAGE_PRIMARY))));
    }
    std::string reason = oneLine(PQresultErrorField(reply, PG_DIAG_MESSAGE_PRIMARY));
    if (const std::string detail = oneLine(PQresultErrorField(reply, PG_DIAG_MESSAGE_DETAIL)); !detail.empty()) {
        reason += concat(". ", detail);
    }
    const std::string message = phrase("The database %1 says: %2.", name_, reason);
    // A deadlock, a serialisation failure, or a lock that was not given up.
    if (isOneOf({"40001", "40P01", "55P03"})) {
        throw PassingFault(message);
    }
    // Two rows with one key, bad data, a constraint, a view's check, a value too large to index, or a trigger's RAISE.
    if (isOneOf({"21000", "22", "23", "44", "54000", "P0001"})) {
        throw DataError(message, reason);
    }
    throw Fault(message);
}

} // namespace batchdesk::database
