#include "engine/alerts/destination.h"

#include "engine/options/url_template.h"
#include "engine/system/concat.h"
#include "engine/system/secrets.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace batchdesk {
namespace {

constexpr Seconds patience{20};

bool isHidden(const Template::Part& part) {
    return part.kind == Template::Kind::Hidden;
}

/// People put several on one line.
std::vector<std::string> addressesIn(const std::string& text) {
    static const QRegularExpression separator(R"([,;\s]+)");
    std::vector<std::string> addresses;
    for (const QString& address : QString::fromStdString(text).split(separator, Qt::SkipEmptyParts)) {
        addresses.push_back(address.toStdString());
    }
    return addresses;
}

bool areMailAddresses(const std::vector<std::string>& addresses) {
    return !addresses.empty() && std::ranges::all_of(addresses, isMailAddress);
}

} // namespace

OptionSpecs Destination::options() {
    return {{.name = "email",
             .type = OptionType::TextOrList,
             .help = "Addresses to mail it to, through the server in the workspace's settings.",
             .look = {.label = "Mail it to", .isCommon = true, .example = "ops@example.com"}},
            {.name = "webhook",
             .help = "An address to POST it to. One that is a secret is best given as {secret:NAME}.",
             .look = {.label = "Webhook", .isCommon = true, .example = "https://…"}},
            {.name = "format",
             .help = "Of the webhook's body.",
             .byDefault = "json",
             .choices = {webhookFormatNames.begin(), webhookFormatNames.end()},
             .look = {.label = "Webhook is for",
                      .isCommon = true,
                      .suggestions = {{.value = "json", .label = "Any program (JSON)"},
                                      {.value = "teams", .label = "Microsoft Teams"}}}}};
}

std::vector<Destination> Destination::allIn(const Options& options) {
    std::vector<Destination> all;
    for (const std::string_view key : {"email", "webhook"}) {
        if (options.has(key)) {
            all.push_back(Destination(options, key));
        }
    }
    return all;
}

Destination::Destination(const Options& options, std::string_view key) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const PlacedText& text : options.texts(key)) {
        hash.addData(concat(key, ':', text.text));
        const Template place(text, options.params());
        if (place.has(Template::Kind::Param) && key == "email") {
            options.refuse(key, "cannot come from a param.");
        }
        if (key == "webhook") {
            static const QRegularExpression start(R"(\A(https?://[^/\s]|\{(secret|env):))",
                                                  QRegularExpression::CaseInsensitiveOption);
            if (!QString::fromStdString(text.text).contains(start)) {
                options.refuse(key, "must start with https:// or http://, or be a {secret:NAME}.");
            }
            webhook_ = place;
            format_ = static_cast<WebhookFormat>(options.choice("format"));
            hash.addData(options.text("format"));
        } else if (std::ranges::any_of(place.parts(), isHidden) || areMailAddresses(addressesIn(text.text))) {
            addresses_.push_back(place);
        } else {
            options.refuse(key, concat("has \"", text.text, "\", which is no address such as ops@example.com."));
        }
    }
    key_ = hash.result().first(6).toHex().toStdString();
}

void Destination::send(const Message& message, const Scope& scope, const MailServer* server) const {
    std::string url;
    std::vector<std::string> to;
    try {
        url = webhook_ ? revealedUrl(*webhook_, scope) : "";
        for (const Template& addresses : addresses_) {
            std::ranges::move(addressesIn(addresses.revealed(scope)), std::back_inserter(to));
        }
    } catch (const Fault& notSet) {
        throw PassingFault(notSet.what());
    }
    if (webhook_) {
        postWebhook(url, format_, message, patience);
    } else if (!areMailAddresses(to)) {
        throw PassingFault("A placeholder in `email` does not hold mail addresses.");
    } else if (server == nullptr) {
        throw PassingFault("No mail can be sent, as the workspace's settings have no mail server.");
    } else {
        server->send(to, message, patience);
    }
}

} // namespace batchdesk
