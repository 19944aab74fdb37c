#pragma once

#include "engine/job/job.h"

namespace batchdesk {

/// The `jobs` folder of a workspace. It reads the files afresh on every call.
class JobFolder {
public:
    /// Throws UsageError if `root` is not a workspace.
    explicit JobFolder(const Path& root, Catalog catalog = builtInCatalog());

    static Path locatedIn(const Path& root) { return root / "jobs"; }

    /// Sorted. Broken jobs are included.
    [[nodiscard]] std::vector<std::string> names() const;
    /// Throws UsageError, naming the jobs that there are.
    void requireKnown(const std::string& name) const;
    /// Throws UsageError for an unknown or a broken job.
    [[nodiscard]] Job load(const std::string& name) const;
    /// What load() does after parsing, for a job that need not be saved: it checks how the job stands to the others,
    /// and reads its holidays. Throws OptionError.
    void complete(Job& job) const;
    /// Nothing if there is no such file. Throws UsageError.
    [[nodiscard]] std::optional<std::string> textOf(const std::string& name) const;
    /// The jobs that have that name in `known_as`, or have none there and are called so.
    [[nodiscard]] std::vector<std::string> goingBy(const std::string& name) const;
    [[nodiscard]] Path root() const { return folder_.parent_path(); }
    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] Path fileOf(const std::string& name) const { return folder_ / toPath(name + ".toml"); }

private:
    [[nodiscard]] Job read(const std::string& name) const;
    /// `chain` ends with the job, and has those that need it before it.
    void checkNeeds(const Job& job, std::vector<std::string>& chain, std::set<std::string>& checked) const;

    Path folder_;
    Catalog catalog_;
};

} // namespace batchdesk
