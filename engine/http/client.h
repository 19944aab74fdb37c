#pragma once

#include "engine/http/curl_handle.h"
#include "engine/http/request.h"
#include "engine/pipeline/request_ledger.h"
#include "engine/system/stop_flag.h"

#include <memory>

namespace batchdesk::http {

struct Outcome {
    enum class Kind : uint8_t {
        Answered,
        /// The address is not one that can be called.
        BadAddress,
        /// The server cannot be trusted, which waiting would not change.
        Untrusted,
        /// No connection was made, so nothing was sent.
        NeverLeft,
        /// It may have arrived, but no whole answer came.
        NoAnswer,
        /// The answer is over the limit.
        TooLong
    };

    Kind kind = Kind::Answered;
    Response response{};
    /// What the library said went wrong.
    std::string problem{};
};

/// Sends requests, and keeps connections for the next. One thread uses it at a time.
class Client {
public:
    /// `stop` outlives it.
    explicit Client(const StopFlag& stop);
    ~Client();

    /// A request that is not repeatable is sent exactly once, and is awaited even if the run is stopped. Any other
    /// throws WasStopped.
    Outcome send(Request request);

private:
    class Transfer;

    const StopFlag& stop_;
    CurlHandle handle_;
};

} // namespace batchdesk::http
