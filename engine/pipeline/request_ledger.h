#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace batchdesk {

/// What makes a request the same as one that an earlier attempt sent: either digest will do.
struct RequestKey {
    std::string step;
    /// Which of the step's calls it is, from 0.
    int call = 0;
    /// Of the record that it is for, which holds though the request has the time in it.
    std::string record;
    /// Of the request, which holds though the record has been fixed.
    std::string request;
};

struct Response {
    int status = 0;
    std::string body{};
};

/// The date's requests that must take effect once. One thread calls it at a time. Failures throw Fault.
class RequestLedger {
public:
    using Id = int64_t;

    struct Entry {
        Id id = 0;
        /// Nothing if nobody knows whether it took effect.
        std::optional<Response> response{};
    };

    virtual ~RequestLedger() = default;

    /// Each entry is given once in a `pass` over the records, so that two equal records are two requests.
    virtual std::optional<Entry> claim(const RequestKey& key, int64_t pass) = 0;
    /// Stored before this returns, and so before the request leaves.
    virtual Id noteSending(const RequestKey& key, int64_t pass) = 0;
    virtual void noteSuccess(Id id, const Response& response) = 0;
    /// It is known to have had no effect.
    virtual void forget(Id id) = 0;
};

} // namespace batchdesk
