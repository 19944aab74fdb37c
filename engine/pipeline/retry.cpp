#include "engine/pipeline/retry.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QString>

#include <cmath>

namespace batchdesk {

const OptionSpecs& RetryPolicy::options() {
    static const OptionSpecs specs = {
        {.name = "attempts",
         .type = OptionType::Integer,
         .help = "How often to try, the first time included.",
         .byDefault = int64_t{3},
         .look = {.label = "Attempts", .isCommon = true}},
        {.name = "delay",
         .type = OptionType::Duration,
         .help = "The wait before the second attempt.",
         .byDefault = "1s",
         .look = {.label = "First wait", .isCommon = true}},
        {.name = "backoff",
         .type = OptionType::Value,
         .help = "What each further wait is multiplied by. None grows past an hour.",
         .byDefault = "2.0",
         .look = {.label = "Waits grow by", .isCommon = true}},
        {.name = "then",
         .help = "Whether a record whose request still fails ends the step or is skipped.",
         .byDefault = "fail",
         .choices = {"fail", "skip"},
         .look = {.label = "After the last",
                  .isCommon = true,
                  .suggestions = {{"fail", "Fail the step"}, {"skip", "Skip the record"}}}}};
    return specs;
}

RetryPolicy RetryPolicy::from(const Options& step) {
    if (!step.has("retry")) {
        return {};
    }
    const Options retry = step.inner(*step.find("retry"), options(), "`retry`");
    const double backoff = QString::fromStdString(retry.text("backoff")).toDouble();
    if (!(backoff >= 1 && backoff <= 100)) {
        retry.refuse("backoff", phrase("must be a number from 1 to 100."));
    }
    return {.attempts = retry.integer("attempts", 1, 1000),
            .delay = retry.duration("delay"),
            .backoff = backoff,
            .thenSkips = retry.text("then") == "skip"};
}

void Retrier::pauseAfter(int64_t attempt, const PassingFault& fault) {
    if (attempt >= policy_.attempts) {
        throw GaveUp(concat(fault.what(), attempt > 1 ? phrase(" It was tried %1 times.", attempt) : ""));
    }
    const double growth = std::min(std::pow(policy_.backoff, static_cast<double>(attempt - 1)), 1e9);
    const Retry retry{.attempt = attempt,
                      .attempts = policy_.attempts,
                      .wait = std::min(policy_.delay * growth, std::max<Seconds>(policy_.delay, std::chrono::hours(1))),
                      .cause = secrets::conceal(fault.what())};
    ++step_.counts.retries;
    context_.journal.noteProgress(step_);
    context_.listeners.notify(&Listener::onRetry, retry);
    context_.stop->sleep(retry.wait);
}

} // namespace batchdesk
