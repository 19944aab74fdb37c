#include "engine/http/request_template.h"

#include "engine/data/format_value.h"
#include "engine/expression/binder.h"
#include "engine/options/url_template.h"
#include "engine/system/concat.h"
#include "engine/system/escaping.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <algorithm>

namespace batchdesk::http {
namespace {

using Part = Template::Part;

/// Nothing for a null.
std::optional<std::string> valueOf(const Part& part, const Scope& scope, const RecordView& record) {
    if (part.kind != Template::Kind::Column) {
        return part.revealed(scope);
    }
    const Column& column = record.columns[findField(*record.schema, part.name).value_or(0)];
    return column.isNull(record.row) ? std::nullopt : std::optional(valueText(column, record.row));
}

bool matches(std::string_view text, const QRegularExpression& pattern) {
    return pattern.match(QString::fromUtf8(text)).hasMatch();
}

/// Whether JSON that was inside a string before `text`, or was not, is inside one after it.
bool endsInString(std::string_view text, bool isInString) {
    for (size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        isInString = isInString != (text[i] == '"');
    }
    return isInString;
}

std::string asJsonValue(const std::optional<std::string>& value) {
    static const QRegularExpression bare(R"(\A(true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?)\z)");
    return !value || matches(*value, bare) ? value.value_or("null") : concat('"', jsonEscaped(*value), '"');
}

} // namespace

const OptionSpecs& RequestTemplate::options() {
    static const OptionSpecs specs = {
        {.name = "method",
         .help = "What to ask for.",
         .byDefault = "GET",
         .choices = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"},
         .look = {.label = "Method", .isCommon = true}},
        {.name = "headers",
         .type = OptionType::NamedValues,
         .help = "Names and values, such as Authorization with Bearer {secret:shop}.",
         .look = {.label = "Headers", .example = "Accept = application/json"}},
        {.name = "body",
         .help = "What to send. Values are escaped as JSON, XML or a form, by the `Content-Type` header or else by its "
                 "look.",
         .look = {.label = "Body", .meaning = Meaning::Passage}},
        {.name = "timeout",
         .type = OptionType::Duration,
         .help = "For the whole of one attempt.",
         .byDefault = "60s",
         .look = {.label = "Time limit"}}};
    return specs;
}

RequestTemplate::RequestTemplate(const Options& options, Template::Style style)
    : method_(options.text("method")),
      url_(options, "url", style),
      body_(options, "body", style),
      timeout_(options.duration("timeout")) {
    if (options.has("url") == options.has("url_from")) {
        options.refuse("url", phrase("or `url_from` must be given, but not both."));
    }
    static const QRegularExpression start(R"(^(https?://|\{(env|secret):))", QRegularExpression::CaseInsensitiveOption);
    if (options.has("url_from")) {
        urlColumn_ = options.placedText("url_from");
    } else if (!matches(options.text("url"), start)) {
        options.refuse("url", phrase("must start with http://, https://, {env:…} or {secret:…}. For a column that "
                                     "holds whole addresses, use `url_from`."));
    }
    static const QRegularExpression headerName(R"(\A[-\w.]+\z)");
    for (const auto& [name, value] : options.namedValues("headers")) {
        if (!matches(name, headerName)) {
            throw OptionError(value.place, phrase("\"%1\" cannot be the name of a header.", name));
        }
        headers_.emplace_back(name, Template(value, options.params(), style));
    }
    if (options.has("body")) {
        if (!options.has("method")) {
            options.refuse("body", phrase("needs a `method`, such as \"POST\"."));
        }
        settleBodyFormat(options);
    }
}

void RequestTemplate::settleBodyFormat(const Options& options) {
    const auto isContentType = [](const auto& header) { return absl::EqualsIgnoreCase(header.first, "content-type"); };
    if (std::ranges::none_of(headers_, isContentType)) {
        static const QRegularExpression json(R"(^\s*(\[|\{+\s*["}]))");
        static const QRegularExpression xml(R"(^\s*<)");
        static const QRegularExpression form(R"(^[\w.\[\]-]+=\S*$)");
        const std::string body = options.text("body");
        const char* type = matches(body, form) ? "application/x-www-form-urlencoded" : "text/plain; charset=utf-8";
        type = matches(body, xml) ? "application/xml" : type;
        headers_.emplace_back("Content-Type",
                              Template({.text = matches(body, json) ? "application/json" : type, .place = {}}, {}));
    }
    const std::string type = absl::AsciiStrToLower(std::ranges::find_if(headers_, isContentType)->second.shown({}));
    // A body that is one value has nothing around it to break out of.
    for (const auto& [word, format] :
         {std::pair("json", BodyFormat::Json), {"xml", BodyFormat::Xml}, {"urlencoded", BodyFormat::Form}}) {
        format_ = body_.parts().size() > 1 && absl::StrContains(type, word) ? format : format_;
    }
}

FieldSet RequestTemplate::usedOf(const Schema& schema) const {
    FieldSet used(schema.size());
    const auto mark = [&](const Template& text) {
        for (const Part& part : text.parts()) {
            if (part.kind == Template::Kind::Column) {
                used[requireField(schema, {.text = part.name, .place = text.place()})] = true;
            }
        }
    };
    mark(url_);
    mark(body_);
    for (const auto& [name, value] : headers_) {
        mark(value);
    }
    if (urlColumn_) {
        used[requireField(schema, *urlColumn_)] = true;
    }
    return used;
}

Request RequestTemplate::fill(const Scope& scope, const RecordView& record) const {
    Request request{
        .method = method_, .url = urlFor(scope, record), .body = bodyFor(scope, record), .timeout = timeout_};
    for (const auto& [name, text] : headers_) {
        std::string value;
        for (const Part& part : text.parts()) {
            value += valueOf(part, scope, record).value_or("");
        }
        if (std::ranges::any_of(value, [](uint8_t c) { return c < ' ' && c != '\t'; })) {
            throw Unsuccessful(phrase("The header %1 would hold a line end or another control character.", name));
        }
        request.headers.push_back({.name = name, .value = value});
    }
    if (request.body.size() > longestBody) {
        throw Unsuccessful(phrase("The request's body would be over the limit of 16 MiB."));
    }
    return request;
}

std::string RequestTemplate::urlFor(const Scope& scope, const RecordView& record) const {
    if (urlColumn_) {
        const std::string url =
            valueOf({.kind = Template::Kind::Column, .name = urlColumn_->text}, scope, record).value_or("");
        return QString::fromStdString(url).trimmed().replace(' ', "%20").toStdString();
    }
    for (const Part& part : url_.parts()) {
        if (part.kind == Template::Kind::Literal && absl::StrContains(part.text, '?')) {
            break;
        }
        // These would name the whole collection, or the one above it.
        if (const std::string value = valueOf(part, scope, record).value_or("");
            part.kind != Template::Kind::Literal && (value.empty() || value == "." || value == "..")) {
            throw Unsuccessful(
                value.empty()
                    ? phrase("%1 is empty, which would make the address lead somewhere else.", part.name)
                    : phrase("%1 is \"%2\", which would make the address lead somewhere else.", part.name, value));
        }
    }
    return revealedUrl(url_, scope, [&](const Part& part) { return valueOf(part, scope, record).value_or(""); });
}

std::string RequestTemplate::bodyFor(const Scope& scope, const RecordView& record) const {
    std::string body;
    bool isInString = false;
    for (const Part& part : body_.parts()) {
        const std::optional<std::string> value = valueOf(part, scope, record);
        const std::string text = value.value_or("");
        switch (part.kind == Template::Kind::Literal ? BodyFormat::Plain : format_) {
        case BodyFormat::Json: body += isInString ? jsonEscaped(text) : asJsonValue(value); break;
        case BodyFormat::Form: body += percentEncoded(text); break;
        case BodyFormat::Xml: body += xmlEscaped(text); break;
        case BodyFormat::Plain: body += text; isInString = endsInString(text, isInString);
        }
    }
    return body;
}

} // namespace batchdesk::http
