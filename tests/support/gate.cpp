#include "tests/support/gate.h"

#include <thread>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace batchdesk::test {
namespace {

std::string repeated(const std::string& line, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += line;
    }
    return text;
}

} // namespace

Gate::Gate(const Scratch& scratch)
    : scratch_(scratch), pipe_(Folders{scratch.root()}.errorLog({.job = "daily", .date = march15})) {
    // One bad line long enough for the log to be written at once.
    const std::string good = repeated("o1,Kim,1\n", 200'000);
    scratch.put(dailyInput, good + std::string(70'000, 'x') + '\n' + good);
    scratch.put("jobs/daily.toml", dailyJob);
    createFolders(pipe_.parent_path());
    ::mkfifo(pipe_.c_str(), 0600);
}

Gate::~Gate() {
    open();
}

bool Gate::isReached() const {
    const std::vector<Run> runs = Workspace(scratch_.root()).runsUnderWay();
    return !runs.empty() && runs.front().counts().read > 0;
}

bool Gate::stopWasRequested() const {
    return History(Folders{scratch_.root()}.state()).audit().lastStopRequest() > 0;
}

void Gate::open() {
    if (reader_ >= 0) {
        return;
    }
    reader_ = ::open(pipe_.c_str(), O_RDWR | O_CLOEXEC);
    ::unlink(pipe_.c_str());
    // It drains the pipe for as long as the tests run, which is simpler than knowing when the writer has done.
    std::thread([reader = reader_] {
        std::array<char, 4096> bytes{};
        while (::read(reader, bytes.data(), bytes.size()) > 0) {
        }
    }).detach();
}

} // namespace batchdesk::test
