#include "tests/support/reading.h"

#include "engine/system/concat.h"

namespace batchdesk::test {

Reading::Reading(std::string_view type, std::string_view keys, std::string_view path) {
    put("jobs/daily.toml", concat("[[step]]\nname = 's'\nskip_limit = '100%'\n"
                                  "write = [{ type = 'csv', path = 'out.csv', header = false }]\n"
                                  "[step.read]\ntype = '",
                                  type, "'\npath = '", path, "'\n", keys));
}

std::string Reading::of(std::string_view content, size_t blockBytes) const {
    put("in_20240315.csv", content);
    return outcome(run({.force = true, .tuning = {.blockBytes = blockBytes}}));
}

std::string Reading::outcome(const Run& done) const {
    if (!done.id || !isProcessed(done.outcome())) {
        return done.message;
    }
    std::string result = read("out.csv");
    for (const SkippedRecord& skip : skips(done)) {
        result += concat(skip.line, ':', nameOf(skip.reason.cause), ' ');
    }
    return result;
}

} // namespace batchdesk::test
