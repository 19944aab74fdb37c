#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

class QThread;

namespace batchdesk::http {

/// One request, as a server sees it.
struct Visit {
    std::string method;
    std::string path;
    /// The header lines, as they came.
    std::string headers;
    std::string body;
    /// Sends bytes at once. Returns false if the client has gone.
    std::function<bool(std::string_view)> send;

    void answer(int status, std::string_view text = {}, std::string_view moreHeaders = {}) const;
};

/// A small server on a free port of 127.0.0.1, for the demo and for tests. It serves one request at a time, on a thread
/// of its own, and closes each connection afterwards.
class LoopbackServer {
public:
    /// Throws Fault.
    explicit LoopbackServer(std::function<void(const Visit&)> serve);
    ~LoopbackServer();
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;

    /// http://127.0.0.1:PORT
    [[nodiscard]] const std::string& origin() const { return origin_; }

private:
    std::atomic<bool> closing_ = false;
    std::unique_ptr<QThread> thread_;
    std::string origin_;
};

} // namespace batchdesk::http
