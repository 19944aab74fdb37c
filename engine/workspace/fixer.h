#pragma once

#include "engine/workspace/environment.h"
#include "engine/workspace/rewrite.h"
#include "engine/workspace/skip_browser.h"

namespace batchdesk {

struct RewrittenLine {
    int64_t line = 0;
    std::string before;
    std::string after;
    /// Why it would be skipped again, and so is left as it is.
    std::optional<SkipReason> refusal{};
};

struct RewritePreview {
    int64_t fixed = 0;
    int64_t refused = 0;
    /// The first of each.
    std::vector<RewrittenLine> samples{};
};

/// Fixes the lines that one run skipped. It is for one piece of work, and must not outlive its Workspace.
///
/// A change is stored whole, with its entry in the audit trail, which it returns; an entry for no lines means that
/// there was nothing to change. Or it throws UsageError, which says why not, and nothing is changed.
class Fixer {
public:
    /// Whether a change also goes to the other steps that read the file and skipped the record, where it suits them.
    enum class Reach : uint8_t { EveryStep, OneStep };

    Fixer(SkipBrowser skips, const Environment& environment, Reach reach)
        : skips_(std::move(skips)), environment_(environment), reach_(reach) {}

    AuditEntry replace(SkipId id, std::string text, const std::string& note);
    /// Lines that have a fix already, and those that would be skipped again, are left as they are.
    AuditEntry rewrite(std::span<const SkipId> ids, const Rewrite& rule, const std::string& note);
    /// What rewrite() would do. It gives up, with any result, if `stop` is raised.
    RewritePreview preview(std::span<const SkipId> ids, const Rewrite& rule, const StopFlag& stop = {});
    AuditEntry dismiss(std::span<const SkipId> ids, const std::string& note);
    /// The lines are left with no fix.
    AuditEntry clear(std::span<const SkipId> ids, const std::string& note);
    /// Puts the lines of an earlier change back as they stood before it, but for those that have been changed since.
    AuditEntry undo(AuditId earlier);

private:
    /// Gives a line its new fix, or none.
    using Set = std::function<void(const SkippedLine&, std::optional<Fix>)>;

    AuditEntry change(AuditAction action, const std::string& note, const std::function<void(const Set&)>& make,
                      const std::string& rule = {});
    /// As far as the reach goes.
    void spread(const Set& set, const SkippedLine& line, const std::optional<Fix>& fix);
    std::optional<RewrittenLine> rewritten(SkippedLine line, const Rewrite& rule);
    RecordForm& formOf(const SkippedLine& line);
    /// Checking a file can mean reading all of it, which must not keep history locked.
    void openForms(std::span<const SkipId> ids);

    SkipBrowser skips_;
    const Environment& environment_;
    Reach reach_;
    std::map<std::tuple<RunId, std::string, std::string>, std::unique_ptr<RecordForm>> forms_;
};

} // namespace batchdesk
