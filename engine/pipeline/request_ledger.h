#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace batchdesk {

/// What tells a request from those that earlier attempts sent. Either of the first two digests makes it the same.
struct RequestKey {
    /// Of its method, address and body.
    std::string request;
    /// Of the record that it is for, as that was read. It holds though the request has the time in it, or the record
    /// has been fixed.
    std::string record;
    std::string step;
    /// Step::definition.
    std::string definition;
    /// One for each time that the step goes through its records.
    int64_t pass = 0;
};

struct Response {
    int status = 0;
    std::string body{};
};

/// The date's requests that must take effect once. One thread calls it at a time. Failures throw Fault.
class RequestLedger {
public:
    using Id = int64_t;

    enum class Standing : uint8_t { Unknown, Succeeded, MayBeSent };

    struct Entry {
        Id id = 0;
        Standing standing = Standing::Unknown;
        Response response{};
        bool isSameRequest = true;
        bool isSameDefinition = true;
    };

    virtual ~RequestLedger() = default;

    /// One that has not been taken in the key's pass, so that two equal records are two requests.
    virtual std::optional<Entry> find(const RequestKey& key) = 0;
    virtual void take(Id id, int64_t pass) = 0;
    /// In place of `earlier`, if there is one. Stored before this returns, and so before the request leaves.
    virtual Id noteSending(const RequestKey& key, std::optional<Id> earlier) = 0;
    virtual void noteSuccess(Id id, const Response& response) = 0;
    virtual void noteNoEffect(Id id) = 0;
};

} // namespace batchdesk
