#include "engine/alerts/destination.h"

#include "engine/options/url_template.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace batchdesk {
namespace {

constexpr Seconds patience{20};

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
             .help = "The form in which the webhook wants its messages.",
             .byDefault = "json",
             .choices = {webhookFormatNames.begin(), webhookFormatNames.end()},
             .look = {.label = "Webhook is for",
                      .isCommon = true,
                      .suggestions = {{.value = "json", .label = "Any program (JSON)"},
                                      {.value = "teams", .label = "Microsoft Teams"}}}}};
}

std::vector<Destination> Destination::allIn(const Options& options) {
    static const QRegularExpression hidden(R"(\A\{(secret|env):)");
    static const QRegularExpression web(R"(\Ahttps?://[^/\s])", QRegularExpression::CaseInsensitiveOption);
    std::vector<Destination> all;
    for (const PlacedText& text : options.texts("email")) {
        const bool isHidden = QString::fromStdString(text.text).contains(hidden);
        const std::vector<std::string> addresses = isHidden ? std::vector{text.text} : addressesIn(text.text);
        if (!isHidden && !areMailAddresses(addresses)) {
            options.refuse("email", phrase("has \"%1\", which is no address such as ops@example.com.", text.text));
        }
        for (const std::string& address : addresses) {
            all.push_back(Destination({.text = address, .place = text.place}, {}, std::nullopt));
        }
    }
    if (options.has("webhook")) {
        if (const QString url = QString::fromStdString(options.text("webhook"));
            !url.contains(web) && !url.contains(hidden)) {
            options.refuse("webhook", phrase("must start with https:// or http://, or be a {secret:NAME}."));
        }
        all.push_back(Destination(options.placedText("webhook"), options.params(),
                                  static_cast<WebhookFormat>(options.choice("format"))));
    }
    return all;
}

Destination::Destination(const PlacedText& place, const Params& params, std::optional<WebhookFormat> format)
    : place_(place, params), format_(format) {
    const std::string whole =
        concat(format ? webhookFormatNames.at(static_cast<size_t>(*format)) : "email", ':', place.text);
    key_ = QCryptographicHash::hash(whole, QCryptographicHash::Sha256).first(6).toHex().toStdString();
}

void Destination::send(const Message& message, const Scope& scope, const MailServer* server) const {
    std::string place;
    try {
        place = format_ ? revealedUrl(place_, scope) : place_.revealed(scope);
    } catch (const Fault& notSet) {
        throw PassingFault(notSet.what());
    }
    if (format_) {
        postWebhook(place, *format_, message, patience);
    } else if (const std::vector<std::string> to = addressesIn(place); !areMailAddresses(to)) {
        throw PassingFault(phrase("A placeholder in `email` does not hold mail addresses."));
    } else if (server == nullptr) {
        throw PassingFault(phrase("No mail can be sent, as the workspace's settings have no mail server."));
    } else {
        server->send(to, message, patience);
    }
}

} // namespace batchdesk
