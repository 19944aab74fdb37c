#include "engine/http/call.h"

#include "engine/data/printable.h"
#include "engine/system/concat.h"
#include "engine/system/secrets.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace batchdesk::http {
namespace {

std::string describe(const Request& request) {
    static const QRegularExpression password("(://[^/:@]*):[^/@]*@");
    constexpr size_t shown = 200;
    const QString url = QString::fromStdString(secrets::conceal(request.url)).replace(password, "\\1@");
    return concat(request.method, ' ', excerpt(url.toStdString(), shown));
}

std::string describe(const Request& request, const Outcome& outcome) {
    using enum Outcome::Kind;
    constexpr size_t shown = 120;
    const std::string& body = outcome.response.body;
    switch (outcome.kind) {
    case Answered:
        return concat(describe(request), " was answered with ", outcome.response.status,
                      body.empty() ? "" : concat(" (", excerpt(body, shown), ')'), '.');
    case TooLong: return concat(describe(request), " was answered with more than the limit of 16 MiB.");
    case BadAddress: return concat(describe(request), " is not an address that can be called: ", outcome.problem, '.');
    case NoAnswer: return concat(describe(request), " got no whole answer: ", outcome.problem, '.');
    case Untrusted:
    case NeverLeft: break;
    }
    return concat(describe(request), " could not be sent: ", outcome.problem, '.');
}

Outcome asText(Outcome outcome) {
    outcome.response.body = secrets::conceal(QString::fromStdString(outcome.response.body).toStdString());
    return outcome;
}

bool succeeded(const Request& request, const Outcome& outcome) {
    const int status = outcome.response.status;
    // 303 says that it was done, and where to look at the result.
    return outcome.kind == Outcome::Kind::Answered &&
           (status / 100 == 2 || status == 304 || (status == 303 && request.method != "GET"));
}

bool certainlyHadNoEffect(const Outcome& outcome) {
    using enum Outcome::Kind;
    const int status = outcome.response.status;
    return outcome.kind == Answered ? status / 100 == 4 || status == 503 || status == 307 || status == 308
                                    : outcome.kind != NoAnswer && outcome.kind != TooLong;
}

[[noreturn]] void fail(const Request& request, const Outcome& outcome) {
    using enum Outcome::Kind;
    const int status = outcome.kind == Answered ? outcome.response.status : 0;
    const bool mayPass = outcome.kind == NeverLeft || status == 429 || status == 503 ||
                         (request.isRepeatable() && (outcome.kind == NoAnswer || status == 408 || status >= 500));
    if (mayPass) {
        throw PassingFault(describe(request, outcome));
    }
    if (outcome.kind == Untrusted) {
        throw Fault(describe(request, outcome));
    }
    throw Unsuccessful(describe(request, outcome));
}

std::string digestOf(std::string_view text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(16).toHex().toStdString();
}

constexpr std::string_view adviceOnUnknown =
    " It may have taken effect, so it is not sent again. Find out whether it did; if not, rerun with force (--force).";

} // namespace

Caller::Caller(const RunContext& context, int number)
    : context_(context),
      number_(number),
      client_(*context.stop),
      pass_(static_cast<int64_t>(QRandomGenerator::system()->generate64())) {}

Response Caller::call(const Request& request, std::string_view record) {
    if (!request.isRepeatable()) {
        return callOnce(request, record);
    }
    const Outcome outcome = asText(client_.send(request));
    if (!succeeded(request, outcome)) {
        fail(request, outcome);
    }
    return outcome.response;
}

Response Caller::callOnce(const Request& request, std::string_view record) {
    RequestLedger& ledger = *context_.requests;
    // Concealed, so that a key which has been renewed does not make it another request.
    const RequestKey key{.step = context_.step.name,
                         .call = number_,
                         .record = digestOf(record),
                         .request =
                             digestOf(secrets::conceal(concat(request.method, ' ', request.url, '\n', request.body)))};
    if (const std::optional<RequestLedger::Entry> earlier = ledger.claim(key, pass_)) {
        if (!earlier->response) {
            throw Unsuccessful(concat(describe(request), " was sent by an earlier run, which never learnt how it went.",
                                      adviceOnUnknown));
        }
        return *earlier->response;
    }
    const RequestLedger::Id id = ledger.noteSending(key, pass_);
    const Outcome outcome = asText(client_.send(request));
    if (succeeded(request, outcome)) {
        ledger.noteSuccess(id, outcome.response);
        return outcome.response;
    }
    if (!certainlyHadNoEffect(outcome)) {
        throw Unsuccessful(concat(describe(request, outcome), adviceOnUnknown));
    }
    ledger.forget(id);
    fail(request, outcome);
}

} // namespace batchdesk::http
