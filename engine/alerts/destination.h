#pragma once

#include "engine/alerts/mail.h"
#include "engine/alerts/webhook.h"

namespace batchdesk {

/// A webhook, or a list of addresses.
class Destination {
public:
    /// The keys `webhook`, `format` and `email`, which a hook and the settings share.
    static OptionSpecs options();
    /// Those that such a table names. Throws OptionError.
    static std::vector<Destination> allIn(const Options& options);

    /// The same for the same place, and it gives nothing away. It is stored.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool isMail() const { return !webhook_; }
    /// `server` is null if the workspace has none. Throws PassingFault if the message has surely not arrived and may
    /// yet, and otherwise Fault.
    void send(const Message& message, const Scope& scope, const MailServer* server) const;

private:
    Destination(const Options& options, std::string_view key);

    std::optional<Template> webhook_;
    WebhookFormat format_ = WebhookFormat::Json;
    std::vector<Template> addresses_;
    std::string key_;
};

} // namespace batchdesk
