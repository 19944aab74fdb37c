#include "engine/alerts/mail.h"

#include "engine/http/curl_handle.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QUuid>
#include <curl/curl.h>

#include <cmath>

namespace batchdesk {
namespace {

/// As RFC 2047 has it, in words that fit a line.
std::string encodedHeader(const std::string& text) {
    static const QRegularExpression unusual(R"([^ -~]|=\?)");
    const QString whole = QString::fromStdString(text);
    if (!whole.contains(unusual)) {
        return text;
    }
    constexpr qsizetype lettersInWord = 9;
    const QList<uint> letters = whole.toUcs4();
    const std::u32string codes(letters.begin(), letters.end());
    std::vector<std::string> words;
    for (size_t first = 0; first < codes.size(); first += lettersInWord) {
        const QByteArray bytes = QString::fromStdU32String(codes.substr(first, lettersInWord)).toUtf8();
        words.push_back(concat("=?UTF-8?B?", bytes.toBase64().toStdString(), "?="));
    }
    return joined(words, "\r\n ");
}

class CurlList {
public:
    explicit CurlList(std::span<const std::string> items) {
        for (const std::string& item : items) {
            list_ = curl_slist_append(list_, item.c_str());
        }
    }
    ~CurlList() { curl_slist_free_all(list_); }
    CurlList(const CurlList&) = delete;
    CurlList& operator=(const CurlList&) = delete;

    [[nodiscard]] curl_slist* get() const { return list_; }

private:
    curl_slist* list_ = nullptr;
};

} // namespace

/// One message, to all of its recipients or none.
class MailServer::Transfer {
public:
    struct Outcome {
        /// Empty if it was sent.
        std::string problem{};
        bool wasTurnedAway = false;
        bool mayHaveArrived = false;
    };

    Transfer(const MailServer& server, Seconds timeout) : server_(server), password_(server.password()) {
        set(CURLOPT_URL, server.url_.c_str());
        set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
        set(CURLOPT_PROXY, "");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_TIMEOUT_MS, std::lround(std::clamp(timeout.count() * 1000, 1.0, 2e9)));
        set(CURLOPT_ERRORBUFFER, error_.data());
        set(CURLOPT_USE_SSL, static_cast<long>(server.security_ == Security::None ? CURLUSESSL_NONE : CURLUSESSL_ALL));
        set(CURLOPT_MAIL_FROM, server.from_.c_str());
        if (!server.certificates_.empty()) {
            set(CURLOPT_CAINFO, server.certificates_.c_str());
        }
        if (!server.user_.empty()) {
            set(CURLOPT_USERNAME, server.user_.c_str());
            set(CURLOPT_PASSWORD, password_.c_str());
        }
    }

    Outcome perform(std::span<const std::string> to, const Message& message) {
        const CurlList recipients(to);
        const CurlList headers(headersOf(to, message));
        const std::unique_ptr<curl_mime, void (*)(curl_mime*)> body(curl_mime_init(handle_.get()), curl_mime_free);
        const std::string text = concat(message.subject, "\r\n\r\n", joined(message.lines, "\r\n"), "\r\n");
        curl_mimepart* part = curl_mime_addpart(body.get());
        curl_mime_data(part, text.data(), text.size());
        curl_mime_type(part, "text/plain; charset=utf-8");
        curl_mime_encoder(part, "quoted-printable");
        set(CURLOPT_MAIL_RCPT, recipients.get());
        set(CURLOPT_HTTPHEADER, headers.get());
        set(CURLOPT_MIMEPOST, body.get());
        const CURLcode code = curl_easy_perform(handle_.get());
        long reply = 0;
        curl_off_t sent = 0;
        curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &reply);
        curl_easy_getinfo(handle_.get(), CURLINFO_SIZE_UPLOAD_T, &sent);
        return {.problem = code == CURLE_OK ? "" : explain(code, reply),
                .wasTurnedAway = reply / 100 == 5 && code != CURLE_LOGIN_DENIED && code != CURLE_USE_SSL_FAILED,
                .mayHaveArrived = sent > 0 && reply / 100 < 4};
    }

private:
    void set(CURLoption option, auto value) const { curl_easy_setopt(handle_.get(), option, value); }

    [[nodiscard]] std::vector<std::string> headersOf(std::span<const std::string> to, const Message& message) const {
        const std::string& from = server_.from_;
        return {concat("Date: ", QDateTime::currentDateTime().toString(Qt::RFC2822Date).toStdString()),
                concat("From: Batchdesk <", from, '>'),
                concat("To: ", joined(to, ",\r\n ")),
                concat("Subject: ", encodedHeader("[Batchdesk] " + message.subject)),
                concat("Message-ID: <", QUuid::createUuid().toString(QUuid::Id128).toStdString(),
                       from.substr(from.find('@')), '>'),
                "Auto-Submitted: auto-generated"};
    }

    [[nodiscard]] std::string explain(CURLcode code, long reply) const {
        const std::string said = error_.front() != '\0' ? error_.data() : curl_easy_strerror(code);
        switch (code) {
        case CURLE_LOGIN_DENIED: return phrase("the server does not accept the user and the password.");
        case CURLE_USE_SSL_FAILED: return phrase("the server does not offer STARTTLS. Check `port` and `security`.");
        case CURLE_PEER_FAILED_VERIFICATION:
            return phrase("the server's certificate is not trusted (%1). If your company issued it, set `ca_file`.",
                          said);
        case CURLE_SSL_CONNECT_ERROR:
        case CURLE_OPERATION_TIMEDOUT: return phrase("%1. Check `server`, `port` and `security`.", said);
        default: return reply / 100 >= 4 ? phrase("the server refused it with %1 (%2).", reply, said) : said + '.';
        }
    }

    const MailServer& server_;
    std::string password_;
    std::array<char, CURL_ERROR_SIZE> error_{};
    http::CurlHandle handle_ = http::newCurlHandle();
};

bool isMailAddress(const std::string& text) {
    static const QRegularExpression shape(R"(\A[A-Za-z0-9.!#$%&'*+/=?^_~-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*\z)");
    return QString::fromStdString(text).contains(shape);
}

const OptionSpecs& MailServer::options() {
    static const OptionSpecs specs = {
        {.name = "server",
         .help = "The name of the SMTP server.",
         .required = true,
         .look = {.label = "Server", .example = "smtp.example.com"}},
        {.name = "security",
         .help =
             "With `starttls` or `tls`, nothing is sent unless the connection is encrypted and the certificate holds.",
         .byDefault = "starttls",
         .choices = {"starttls", "tls", "none"},
         .look = {.label = "Security",
                  .suggestions = {{.value = "starttls", .label = "STARTTLS"}, {.value = "tls", .label = "TLS"}}}},
        {.name = "port",
         .type = OptionType::Integer,
         .help = "Without it, 587, 465 or 25, as `security` has it.",
         .look = {.label = "Port", .example = "As usual"}},
        {.name = "user", .help = "If the server wants one.", .look = {.label = "User"}},
        {.name = "password",
         .help = "Best given as {secret:NAME}.",
         .look = {.label = "Password", .meaning = Meaning::Password}},
        {.name = "from",
         .help = "The sender's address.",
         .required = true,
         .look = {.label = "From", .example = "batchdesk@example.com"}},
        {.name = "ca_file",
         .help = "A PEM file with the certificate of the authority to trust, if it is not a public one.",
         .look = {.label = "Certificate file", .example = "Only for an authority of your own"}}};
    return specs;
}

MailServer::MailServer(const Options& options, const Path& root)
    : security_(static_cast<Security>(options.choice("security"))),
      user_(options.text("user")),
      password_(options, "password"),
      from_(options.text("from")),
      certificates_(options.has("ca_file") ? toUtf8(pathIn(root, toPath(options.text("ca_file")))) : "") {
    static const QRegularExpression host(R"(\A([\w-]+(\.[\w-]+)*|\[[0-9A-Fa-f:]+\])\z)");
    if (!QString::fromStdString(options.text("server")).contains(host)) {
        options.refuse("server", phrase("must be a name alone, such as smtp.example.com."));
    }
    constexpr std::array<int64_t, 3> usualPorts = {587, 465, 25};
    const int64_t port =
        options.has("port") ? options.integer("port", 1, UINT16_MAX) : usualPorts.at(options.choice("security"));
    // That port speaks nothing but TLS, and would only keep silent.
    security_ = port == 465 && security_ == Security::StartTls ? Security::Tls : security_;
    url_ = concat(security_ == Security::Tls ? "smtps://" : "smtp://", options.text("server"), ':', port);
    if (!isMailAddress(from_)) {
        options.refuse("from", phrase("must be one address, such as batchdesk@example.com."));
    }
    if (security_ == Security::None && !user_.empty() && !http::isThisMachine(url_)) {
        options.refuse("security",
                       phrase("cannot be \"none\" with a `user`, as anybody on the way could read the password."));
    }
}

std::string MailServer::password() const {
    try {
        return password_.revealed({});
    } catch (const Fault& notSet) {
        throw PassingFault(notSet.what());
    }
}

void MailServer::send(std::span<const std::string> to, const Message& message, Seconds timeout) const {
    const Transfer::Outcome outcome = Transfer(*this, timeout).perform(to, message);
    if (!outcome.problem.empty()) {
        const std::string sentence =
            secrets::conceal(phrase("The mail to %1 was not sent: %2", joined(to), outcome.problem));
        if (outcome.wasTurnedAway || outcome.mayHaveArrived) {
            throw Fault(sentence);
        }
        throw PassingFault(sentence);
    }
}

} // namespace batchdesk
