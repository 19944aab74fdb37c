#pragma once

#include "engine/alerts/mail.h"
#include "engine/alerts/webhook.h"

namespace batchdesk {

/// A webhook or a mail address. Each has its own message, so that one that fails holds up no other.
class Destination {
public:
    /// The keys `webhook`, `format` and `email`, which a hook and the settings share.
    static OptionSpecs options();
    /// Those that such a table names. Throws OptionError.
    static std::vector<Destination> allIn(const Options& options);

    /// The same for the same place, and it gives nothing away. It is stored.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool isMail() const { return !format_; }
    /// The address, or "webhook".
    [[nodiscard]] std::string name() const { return isMail() ? place_.shown({}) : "webhook"; }
    /// `server` is null if the workspace has none. Throws PassingFault if the message has surely not arrived and may
    /// yet, and otherwise Fault.
    void send(const Message& message, const Scope& scope, const MailServer* server) const;

private:
    Destination(const PlacedText& place, const Params& params, std::optional<WebhookFormat> format);

    Template place_;
    /// Nothing for mail.
    std::optional<WebhookFormat> format_;
    std::string key_;
};

} // namespace batchdesk
