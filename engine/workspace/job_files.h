#pragma once

#include "engine/workspace/premises.h"

namespace batchdesk {

/// Work that has not been saved.
struct KeptDraft {
    /// The job file's text when the work began.
    std::string base;
    std::string text;
};

/// Changes the files in a workspace's jobs folder. What is refused throws UsageError, and what fails Fault.
class JobFiles {
public:
    explicit JobFiles(const Premises& premises) : premises_(premises) {}

    /// In one step. It returns false, and writes nothing, unless the file holds `expected`, or is absent if that is
    /// nothing.
    [[nodiscard]] bool save(const std::string& name, const std::string& text,
                            const std::optional<std::string>& expected);
    void create(const std::string& name, const std::string& text);
    /// The copy gets tables of its own, and its schedule is paused, as it would otherwise do the same work a second
    /// time.
    void duplicate(const std::string& name, const std::string& copy);
    /// Its history, logs and loaded rows go on belonging to it, and the jobs that need it follow.
    void rename(const std::string& name, const std::string& newName);
    /// It moves the file aside, and returns where to. Its history and outputs stay.
    std::string remove(const std::string& name);

    /// Refuses a name that no file can have, or that a job other than `owner` has.
    void requireFree(const std::string& wanted, const std::string& owner = {}) const;
    /// That one, or that one with a number: free, and with no history or rows to inherit.
    [[nodiscard]] std::string freshNameLike(const std::string& name) const;

    /// In case the program ends without a chance to ask. Nothing drops it.
    void keepDraft(const std::string& name, const std::optional<KeptDraft>& draft);
    [[nodiscard]] std::optional<KeptDraft> keptDraft(const std::string& name) const;

    /// Finishes a rename that a crash has cut short.
    void recover();
    /// For a run that has its date's lock. If so, the job is neither renamed nor deleted until that is let go.
    [[nodiscard]] bool isStillThere(const std::string& name);

private:
    /// Every change is made under it, and finds no rename half done.
    [[nodiscard]] std::unique_ptr<os::FileLock> lock();
    [[nodiscard]] bool has(const std::string& name) const;
    [[nodiscard]] std::string textOf(const std::string& name) const;
    void requireIdle(const std::string& name) const;
    /// Returns why another job could not follow, if one could not.
    std::string finishRename();
    void followRename(const std::string& name, const std::string& from, const std::string& to);
    [[nodiscard]] Disk& disk() const { return *premises_.environment.disk; }
    [[nodiscard]] Path renameNote() const { return premises_.folders.state() / "renaming"; }
    [[nodiscard]] Path draftFile(const std::string& name) const {
        return premises_.folders.state() / "drafts" / toPath(name + ".draft");
    }

    Premises premises_;
};

} // namespace batchdesk
