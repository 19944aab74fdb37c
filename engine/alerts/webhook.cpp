#include "engine/alerts/webhook.h"

#include "engine/http/client.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace batchdesk {
namespace {

QString wholeText(const Message& message) {
    return QString::fromStdString(
        concat(message.subject, message.lines.empty() ? "" : "\n", joined(message.lines, "\n")));
}

/// A run of text, unlike a TextBlock, is never read as Markdown.
QJsonObject paragraph(const std::string& text, const char* weight) {
    const QJsonObject run{{"type", "TextRun"}, {"text", QString::fromStdString(text)}, {"weight", weight}};
    return {{"type", "RichTextBlock"}, {"inlines", QJsonArray{run}}};
}

QJsonObject adaptiveCard(const Message& message) {
    QJsonArray body{paragraph(message.subject, "bolder")};
    for (const std::string& line : message.lines) {
        body.append(paragraph(line, "default"));
    }
    const QJsonObject card{{"$schema", "http://adaptivecards.io/schemas/adaptive-card.json"},
                           {"type", "AdaptiveCard"},
                           {"version", "1.2"},
                           {"body", body}};
    const QJsonObject attachment{{"contentType", "application/vnd.microsoft.card.adaptive"}, {"content", card}};
    return {{"type", "message"}, {"attachments", QJsonArray{attachment}}};
}

QJsonObject bodyOf(const Message& message, WebhookFormat format) {
    if (format == WebhookFormat::Teams) {
        return adaptiveCard(message);
    }
    if (format == WebhookFormat::Slack) {
        return {{"text", wholeText(message).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")},
                {"mrkdwn", false}};
    }
    QJsonObject object = message.object;
    // Chat services show this key, and would take <!channel> in it for a call to everybody.
    object["text"] = wholeText(message).replace('<', u'‹').replace('>', u'›');
    return object;
}

} // namespace

void postWebhook(const std::string& url, WebhookFormat format, const Message& message, Seconds timeout) {
    using enum http::Outcome::Kind;
    const StopFlag never;
    const http::Outcome outcome = http::Client(never).send(
        {.method = "POST",
         .url = url,
         .headers = {{.name = "Content-Type", .value = "application/json"}},
         .body = QJsonDocument(bodyOf(message, format)).toJson(QJsonDocument::Compact).toStdString(),
         .timeout = timeout});
    const int status = outcome.response.status;
    if (outcome.kind == Answered && status / 100 == 2) {
        return;
    }
    const std::string host = QUrl(QString::fromStdString(url)).host().toStdString();
    const std::string problem = host.empty() ? outcome.problem : secrets::concealUnlessIn("", host, outcome.problem);
    const std::string sentence = outcome.kind == Answered ? phrase("The webhook answered with HTTP %1.", status)
                                                          : phrase("The webhook could not be called: %1.", problem);
    if (outcome.kind == Answered ? status == 429 || status == 503
                                 : outcome.kind != NoAnswer && outcome.kind != TooLong) {
        throw PassingFault(sentence);
    }
    throw Fault(sentence);
}

} // namespace batchdesk
