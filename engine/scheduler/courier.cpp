#include "engine/scheduler/courier.h"

#include "engine/hooks/hook_runner.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/workspace/run_text.h"

namespace batchdesk {

bool Courier::isFreeFor(const std::string& job, Instant now) const {
    constexpr size_t mostErrands = 4;
    const auto failure = failedAt_.find(job);
    return errands_.size() < mostErrands && !errands_.contains(job) &&
           (failure == failedAt_.end() || std::chrono::abs(now - failure->second) >= std::chrono::minutes(1));
}

void Courier::tell(const Audience& audience, const std::vector<Notice>& notices, bool delivers) {
    start(audience.job, [this, audience, notices, delivers](Workspace& workspace) {
        Lines lines;
        if (!notices.empty()) {
            std::ranges::for_each(audience.secrets, secrets::prepare);
        }
        for (const Notice& notice : notices) {
            const auto add = [&](std::string_view text, LogLevel) {
                lines.push_back(concat(label(notice.run), ' ', text));
            };
            add(concat(nameOf(notice.state), ": ", notice.run.message), LogLevel::Warning);
            HookRunner(audience.hooks, notice.run, workspace.folders().root, closing_, add).announce(notice.state);
        }
        for (const std::string& problem : delivers ? workspace.announcer(audience).deliver() : Lines()) {
            lines.push_back(concat('[', audience.job, "] ", problem));
        }
        return lines;
    });
}

void Courier::prune() {
    start({}, [this](Workspace& workspace) {
        const Pruned pruned =
            workspace.prune(Settings::load(workspace.folders().root).retention, PruneMode::Delete, closing_);
        return pruned.isNothing() ? Lines() : Lines{phrase("Pruned %1, as the settings ask.", pruned.text())};
    });
}

void Courier::start(const std::string& name, const std::function<Lines(Workspace&)>& errand) {
    const auto work = [this, errand] {
        Workspace workspace = open_();
        return errand(workspace);
    };
    errands_.try_emplace(name, work, ended_);
}

Courier::Lines Courier::collect(Instant now) {
    Lines lines;
    for (auto errand = errands_.begin(); errand != errands_.end();) {
        if (!errand->second.isOver()) {
            ++errand;
            continue;
        }
        try {
            std::ranges::move(errand->second.take(), std::back_inserter(lines));
        } catch (const std::exception& error) {
            lines.push_back(secrets::concealMistake(error.what()));
            failedAt_[errand->first] = now;
        }
        errand = errands_.erase(errand);
    }
    return lines;
}

} // namespace batchdesk
