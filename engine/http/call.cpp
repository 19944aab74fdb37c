#include "engine/http/call.h"

#include "engine/data/digest.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"
#include "engine/system/escaping.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QUrl>

namespace batchdesk::http {
namespace {

std::string describe(const Request& request) {
    constexpr size_t shown = 200;
    return concat(request.method, ' ', excerpt(withoutPassword(secrets::conceal(request.url)), shown));
}

std::string describe(const Request& request, const Outcome& outcome) {
    using enum Outcome::Kind;
    constexpr size_t shown = 120;
    const std::string body = secrets::conceal(outcome.response.body);
    const std::string host = QUrl(QString::fromStdString(request.url)).host().toStdString();
    const std::string problem = secrets::concealUnlessIn(secrets::conceal(request.url), host, outcome.problem);
    switch (outcome.kind) {
    case Answered:
        return phrase("%1 was answered with %2%3.", describe(request), outcome.response.status,
                      body.empty() ? "" : concat(" (", excerpt(body, shown), ')'));
    case TooLong: return phrase("%1 was answered with more than the limit of 16 MiB.", describe(request));
    case BadAddress: return phrase("%1 is not an address that can be called: %2.", describe(request), problem);
    case NoAnswer: return phrase("%1 got no whole answer: %2.", describe(request), problem);
    case Untrusted:
    case NeverLeft: break;
    }
    return phrase("%1 could not be sent: %2.", describe(request), problem);
}

Outcome asText(Outcome outcome) {
    outcome.response.body = QString::fromStdString(outcome.response.body).toStdString();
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

constexpr std::string_view adviceOnUnknown =
    phrase(" It may have taken effect, so it is not sent again. Find out whether it did, and run with --unknown=sent "
           "or --unknown=resend; a date that is processed needs --force too.");

} // namespace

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
    const RequestKey key{.request =
                             digestOf(secrets::conceal(concat(request.method, ' ', request.url, '\n', request.body))),
                         .record = digestOf(record),
                         .step = context_.step.name,
                         .definition = context_.step.definition,
                         .pass = context_.step.requests->pass};
    const std::optional<RequestLedger::Entry> earlier = ledger.find(key);
    const bool replacesEarlier = earlier && earlier->standing == RequestLedger::Standing::MayBeSent;
    if (earlier && !replacesEarlier) {
        if (earlier->isSameRequest || earlier->isSameDefinition) {
            ledger.take(earlier->id, key.pass);
            return reuse(request, *earlier);
        }
        if (!context_.force) {
            throw Fault(
                phrase("The step or a param has changed since an earlier run sent a request in place of %1. Change it "
                       "back to carry on, or rerun with force (--force) to send the requests as they now are.",
                       describe(request)));
        }
    }
    const RequestLedger::Id id = ledger.noteSending(key, replacesEarlier ? std::optional(earlier->id) : std::nullopt);
    ++context_.step.requests->sent;
    const Outcome outcome = asText(client_.send(request));
    if (succeeded(request, outcome)) {
        ledger.noteSuccess(id, {.status = outcome.response.status, .body = secrets::conceal(outcome.response.body)});
        return outcome.response;
    }
    if (!certainlyHadNoEffect(outcome)) {
        throw Unsuccessful(concat(describe(request, outcome), adviceOnUnknown));
    }
    ledger.noteNoEffect(id);
    fail(request, outcome);
}

Response Caller::reuse(const Request& request, const RequestLedger::Entry& earlier) const {
    if (earlier.standing == RequestLedger::Standing::Unknown) {
        throw Unsuccessful(phrase("%1 was sent by an earlier run, which never learnt how it went.%2", describe(request),
                                  adviceOnUnknown));
    }
    ++context_.step.requests->reused;
    return {.status = earlier.response.status, .body = secrets::restore(earlier.response.body)};
}

} // namespace batchdesk::http
