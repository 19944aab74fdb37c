#include "engine/pipeline/run_context.h"

#include "engine/data/printable.h"
#include "engine/system/secrets.h"

#include <oneapi/tbb/info.h>

namespace batchdesk {

size_t Tuning::availableThreads() {
    return static_cast<size_t>(tbb::info::default_concurrency());
}

std::string logLineOf(std::string_view text) {
    constexpr size_t longest = 16'384;
    // Concealed before it is cut or escaped, either of which could leave a secret unrecognisable.
    return excerpt(secrets::conceal(std::string(text)), longest);
}

void RunContext::say(std::string_view text, LogLevel level) const {
    const std::string line = logLineOf(text);
    journal.log(level, line);
    listeners.notify(&Listener::onLog, line);
}

} // namespace batchdesk
