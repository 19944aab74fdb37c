#pragma once

#include "engine/alerts/alert.h"
#include "engine/options/template.h"
#include "engine/system/path.h"

namespace batchdesk {

/// One bare address, with nothing in it that could end a header or a command.
bool isMailAddress(const std::string& text);

/// The SMTP server that a workspace's mail goes through.
class MailServer {
public:
    /// Throws OptionError.
    MailServer(const Options& options, const Path& root);
    static const OptionSpecs& options();

    /// Throws PassingFault if nobody has got it and somebody may yet, and otherwise Fault.
    void send(std::span<const std::string> to, const Message& message, Seconds timeout) const;

private:
    enum class Security : uint8_t { StartTls, Tls, None };
    class Transfer;

    [[nodiscard]] std::string password() const;

    Security security_;
    /// smtp://host:port
    std::string url_;
    std::string user_;
    Template password_;
    std::string from_;
    std::string certificates_;
};

} // namespace batchdesk
