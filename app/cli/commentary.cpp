#include "app/cli/commentary.h"

#include "app/cli/json_lines.h"
#include "app/cli/text_table.h"
#include "engine/system/concat.h"
#include "engine/system/os.h"
#include "engine/system/phrase.h"
#include "engine/workspace/run_text.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace batchdesk::cli {
namespace {

constexpr Seconds drawInterval{0.05};
// A line that wrapped could not be drawn over, so wrapping is off while it is written.
constexpr std::string_view startLine = "\r\x1b[K\x1b[?7l";
constexpr std::string_view endLine = "\x1b[?7h";

} // namespace

void Commentary::beforeJob(const Run& run) {
    label_ = label(run);
}

void Commentary::beforeStep(const StepRun& /*step*/) {
    drawnAt_ = {};
}

void Commentary::onProgress(const StepRun& step) {
    if (!isOnTerminal_) {
        return;
    }
    const bool allRead = step.progress >= 1 && drawnAt_.count() > 0;
    if (step.duration - drawnAt_ < drawInterval && !allRead) {
        return;
    }
    drawnAt_ = step.duration;
    const std::optional<Seconds> left = step.timeLeft();
    const std::string figures =
        concat(static_cast<int>(step.progress * 100), "%  ", grouped(step.recordsPerSecond()), " records/s  ",
               allRead ? "writing" : concat(std::llround(std::ceil(left.value_or(Seconds(0)).count())), " s left"));
    constexpr int roomForFigures = 42;
    const int width = std::clamp(os::terminalWidth() - static_cast<int>(label_.size()) - roomForFigures, 0, 40);
    std::string bar;
    for (int i = 0; i < width; ++i) {
        bar += i < std::lround(step.progress * width) ? "█" : "░";
    }
    std::cerr << concat(startLine, width > 0 ? concat(label_, ' ', bar, ' ') : "", figures, endLine);
}

void Commentary::afterStep(const StepRun& /*step*/) {
    erase();
}

void Commentary::onRetry(const Retry& retry) {
    onLog(describe(retry));
}

void Commentary::onLog(const std::string& line) {
    erase();
    std::cerr << concat(label_, ' ', line, '\n');
}

void Commentary::erase() const {
    if (drawnAt_.count() > 0) {
        std::cerr << concat(startLine, endLine);
    }
}

void report(const Run& run, bool json) {
    if (!run.message.empty()) {
        std::cerr << concat(label(run), ' ', run.message, '\n');
    }
    if (const int64_t skipped = run.counts().skipped; skipped > 0) {
        const std::string where =
            run.dryRun ? concat("`batchdesk-cli skipped --job=", run.day.job, " --run=", run.id.value_or(0), '`')
                       : Folders::errorLogName(run.day);
        std::cerr << concat(label(run), ' ', counted(skipped, "record"), " skipped: see ", where, '\n');
    }
    if (json) {
        printJson(toJson(run));
    } else {
        std::cout << summaryLine(run) << '\n';
    }
    std::cout.flush();
}

} // namespace batchdesk::cli
