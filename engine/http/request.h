#pragma once

#include "engine/system/clock.h"
#include "engine/system/errors.h"

#include <string>
#include <vector>

namespace batchdesk::http {

constexpr size_t longestBody = size_t{16} << 20;

struct Header {
    std::string name;
    std::string value;
};

struct Request {
    std::string method;
    std::string url;
    std::vector<Header> headers{};
    std::string body{};
    /// For all of it, redirects included.
    Seconds timeout{};

    /// Whether sending it twice does no more than sending it once.
    [[nodiscard]] bool isRepeatable() const { return method != "POST" && method != "PATCH"; }
};

/// One request has failed in a way that trying again would not mend, and that says nothing of the others.
class Unsuccessful : public Fault {
public:
    using Fault::Fault;
};

} // namespace batchdesk::http
