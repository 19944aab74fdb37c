#include "engine/http/client.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QUrl>
#include <curl/curl.h>

#include <array>
#include <cmath>

namespace batchdesk::http {
namespace {

bool haveOneOrigin(const std::string& first, const std::string& second) {
    const auto originOf = [](const std::string& text) {
        const QUrl url(QString::fromStdString(text));
        return std::tuple(url.scheme(), url.host(), url.port(url.scheme() == "https" ? 443 : 80));
    };
    return originOf(first) == originOf(second);
}

/// Turns the request into the one that the redirect asks for, or returns false if it is not to be followed.
bool redirect(Request& request, int status, const std::string& location) {
    const bool onlyAsks = request.method == "GET" || request.method == "HEAD";
    const bool staysHome = haveOneOrigin(request.url, location);
    // Only 307 and 308 promise that nothing was done, and no body is handed to another server.
    if (location.empty() || !(onlyAsks || (staysHome && (status == 307 || status == 308)))) {
        return false;
    }
    if (!staysHome) {
        request.headers.clear();
        request.body.clear();
    }
    request.url = location;
    return true;
}

} // namespace

/// One request and its answer, without redirects.
class Client::Transfer {
public:
    Transfer(CURL* handle, const Request& request, Seconds timeLeft, const StopFlag* stop)
        : handle_(handle), stop_(stop) {
        resetCurlHandle(handle);
        set(CURLOPT_URL, request.url.c_str());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        // A proxy would take that for its own machine.
        if (isThisMachine(request.url)) {
            set(CURLOPT_PROXY, "");
        }
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_USERAGENT, "Batchdesk");
        set(CURLOPT_ACCEPT_ENCODING, "");
        set(CURLOPT_TIMEOUT_MS, std::lround(std::clamp(timeLeft.count() * 1000, 1.0, 2e9)));
        set(CURLOPT_ERRORBUFFER, error_.data());
        set(CURLOPT_WRITEFUNCTION, &Transfer::receive);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_PREREQFUNCTION, &Transfer::noteConnected);
        set(CURLOPT_PREREQDATA, this);
        set(CURLOPT_XFERINFOFUNCTION, &Transfer::lookForStop);
        set(CURLOPT_XFERINFODATA, this);
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_NOBODY, static_cast<long>(request.method == "HEAD"));
        if (!request.body.empty() || request.method.starts_with('P')) {
            set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
            set(CURLOPT_POSTFIELDS, request.body.data());
        }
        set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
        // The library sends a request again by itself if a connection that it has kept turns out to be closed.
        set(CURLOPT_FRESH_CONNECT, static_cast<long>(!request.isRepeatable()));
        set(CURLOPT_FORBID_REUSE, static_cast<long>(!request.isRepeatable()));
        addHeader("Expect:");
        for (const Header& header : request.headers) {
            addHeader(header.value.empty() ? header.name + ';' : concat(header.name, ": ", header.value));
        }
        set(CURLOPT_HTTPHEADER, headers_);
    }

    ~Transfer() {
        curl_easy_reset(handle_);
        curl_slist_free_all(headers_);
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;

    Outcome perform() {
        const CURLcode code = curl_easy_perform(handle_);
        if (code == CURLE_ABORTED_BY_CALLBACK) {
            throw WasStopped();
        }
        long status = 0;
        curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &status);
        return {.kind = kindOf(code),
                .response = {.status = static_cast<int>(status), .body = std::move(body_)},
                .problem = error_.front() != '\0' ? error_.data() : curl_easy_strerror(code)};
    }

    /// Empty unless the answer was a redirect.
    [[nodiscard]] std::string location() const {
        const char* url = nullptr;
        curl_easy_getinfo(handle_, CURLINFO_REDIRECT_URL, &url);
        return url != nullptr ? url : "";
    }

private:
    void set(CURLoption option, auto value) const { curl_easy_setopt(handle_, option, value); }
    void addHeader(const std::string& line) { headers_ = curl_slist_append(headers_, line.c_str()); }

    [[nodiscard]] Outcome::Kind kindOf(CURLcode code) const {
        switch (code) {
        case CURLE_OK: return Outcome::Kind::Answered;
        case CURLE_WRITE_ERROR: return Outcome::Kind::TooLong;
        case CURLE_PEER_FAILED_VERIFICATION: return Outcome::Kind::Untrusted;
        case CURLE_URL_MALFORMAT: return wasConnected_ ? Outcome::Kind::NoAnswer : Outcome::Kind::BadAddress;
        default: return wasConnected_ ? Outcome::Kind::NoAnswer : Outcome::Kind::NeverLeft;
        }
    }

    static size_t receive(const char* bytes, size_t /*one*/, size_t count, void* transfer) {
        std::string& body = static_cast<Transfer*>(transfer)->body_;
        return body.append(bytes, count).size() <= longestBody ? count : 0;
    }

    static int noteConnected(void* transfer, char* /*address*/, char* /*ownAddress*/, int /*port*/, int /*ownPort*/) {
        static_cast<Transfer*>(transfer)->wasConnected_ = true;
        return CURL_PREREQFUNC_OK;
    }

    static int lookForStop(void* transfer, curl_off_t /*toGet*/, curl_off_t /*got*/, curl_off_t /*toSend*/,
                           curl_off_t /*sent*/) {
        const StopFlag* stop = static_cast<Transfer*>(transfer)->stop_;
        return static_cast<int>(stop != nullptr && stop->raised());
    }

    CURL* handle_;
    const StopFlag* stop_;
    curl_slist* headers_ = nullptr;
    std::array<char, CURL_ERROR_SIZE> error_{};
    std::string body_;
    bool wasConnected_ = false;
};

Client::Client(const StopFlag& stop) : stop_(stop), handle_(nullptr, curl_easy_cleanup) {}

Client::~Client() = default;

Outcome Client::send(Request request) {
    if (!handle_) {
        handle_ = newCurlHandle();
    }
    constexpr int mostRedirects = 5;
    const Stopwatch watch;
    for (int redirects = 0;; ++redirects) {
        if (const QString scheme = QString::fromStdString(request.url).section("://", 0, 0).toLower();
            (scheme != "http" && scheme != "https") || request.url.find('\0') != std::string::npos) {
            return {.kind = Outcome::Kind::BadAddress, .problem = phrase("it must start with http:// or https://")};
        }
        Transfer transfer(handle_.get(), request, request.timeout - watch.elapsed(),
                          request.isRepeatable() ? &stop_ : nullptr);
        Outcome outcome = transfer.perform();
        if (outcome.kind != Outcome::Kind::Answered || redirects == mostRedirects ||
            !redirect(request, outcome.response.status, transfer.location())) {
            return outcome;
        }
    }
}

} // namespace batchdesk::http
