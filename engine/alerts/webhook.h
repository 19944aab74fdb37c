#pragma once

#include "engine/alerts/alert.h"
#include "engine/system/clock.h"

namespace batchdesk {

enum class WebhookFormat : uint8_t { Json, Slack, Teams };
constexpr std::array<std::string_view, 3> webhookFormatNames = {"json", "slack", "teams"};

/// POSTs the message. Throws PassingFault if it has surely not arrived and may yet, and otherwise Fault. The address
/// is as good as a password, so no message has it.
void postWebhook(const std::string& url, WebhookFormat format, const Message& message, Seconds timeout);

} // namespace batchdesk
