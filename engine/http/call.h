#pragma once

#include "engine/http/client.h"
#include "engine/http/request_template.h"
#include "engine/pipeline/run_context.h"

namespace batchdesk::http {

/// Makes one step's requests, and sees to it that a POST or a PATCH takes effect once.
class Caller {
public:
    /// `context` outlives it. `number` tells it from the step's other callers.
    explicit Caller(const RunContext& context, int number = 0);

    /// One attempt, for the record that has this text. The body comes back as valid text, with secrets concealed.
    /// Throws PassingFault if it is safe to try again, Unsuccessful if only this request has failed, and otherwise
    /// Fault.
    Response call(const Request& request, std::string_view record);

private:
    Response callOnce(const Request& request, std::string_view record);

    const RunContext& context_;
    int number_;
    Client client_;
    int64_t pass_;
};

} // namespace batchdesk::http
