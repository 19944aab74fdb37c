#pragma once

#include "engine/database/address.h"

#include <libpq-fe.h>

namespace batchdesk::database {

/// A connection to PostgreSQL on which every wait has a deadline and heeds a stop.
class PostgresSession {
public:
    using Reply = std::unique_ptr<PGresult, void (*)(PGresult*)>;

    /// An error of the server's that is about the data, and not about the statement or the server.
    class DataError : public Fault {
    public:
        DataError(const std::string& message, std::string cause) : Fault(message), reason(std::move(cause)) {}

        /// The server's own words.
        std::string reason;
    };

    /// `name` is for messages.
    PostgresSession(const std::string& url, const std::string& password, std::string name, Patience patience);

    /// One statement. A value is text of whatever type its place asks for, or null.
    Reply execute(const std::string& sql, std::span<const char* const> values = {});
    /// `sql` is a COPY … FROM STDIN. `more` gives its data a piece at a time, and nothing at the end, so that the
    /// server works on one piece while the next is made.
    void copy(const std::string& sql, const std::function<std::string_view()>& more);
    [[nodiscard]] bool isInTransaction() const { return PQtransactionStatus(handle_.get()) != PQTRANS_IDLE; }

private:
    void connect(const std::string& url, const std::string& password);
    Reply awaitReply();
    void waitUntil(bool forWriting, const std::function<bool()>& isDone);
    [[noreturn]] void fail(const PGresult* reply) const;

    std::string name_;
    Patience patience_;
    Stopwatch sinceSent_;
    std::unique_ptr<PGconn, void (*)(PGconn*)> handle_;
};

} // namespace batchdesk::database
