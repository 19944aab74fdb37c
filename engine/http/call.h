#pragma once

#include "engine/http/client.h"
#include "engine/http/request_template.h"
#include "engine/pipeline/run_context.h"

namespace batchdesk::http {

/// Makes one step's requests, and sees to it that a POST or a PATCH takes effect once.
class Caller {
public:
    /// `context` outlives it.
    explicit Caller(const RunContext& context) : context_(context), client_(*context.stop) {}

    /// One attempt, for the record that was read as this text. The body comes back as valid text. Throws PassingFault
    /// if it is safe to try again, Unsuccessful if only this request has failed, and otherwise Fault.
    Response call(const Request& request, std::string_view record);

private:
    Response callOnce(const Request& request, std::string_view record);
    [[nodiscard]] Response reuse(const Request& request, const RequestLedger::Entry& earlier) const;

    const RunContext& context_;
    Client client_;
};

} // namespace batchdesk::http
