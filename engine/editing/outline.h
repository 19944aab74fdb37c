#pragma once

#include "engine/editing/kinds.h"
#include "engine/toml/text.h"

namespace batchdesk {

/// In the order of the outline.
enum class Role : uint8_t { Job, Step, Reader, Task, Processor, Writer, Schedule, Calendar, Hook };

/// A table of a job that has a form of its own.
struct JobPart {
    Role role = Role::Job;
    KeyPath path{};
    /// A step's name, a kind's title or a hook's event.
    std::string title{};
    /// The value that says most about it.
    std::string detail{};

    [[nodiscard]] bool isAboutTime() const { return role == Role::Schedule || role == Role::Calendar; }
    /// Plain unless it has a `type`.
    [[nodiscard]] Meaning meaning() const;
    /// Null if its `type` tells.
    [[nodiscard]] const OptionSpecs* specs() const;
};

/// The job, each step followed by its parts, the schedule and the calendar whether or not it has them, and the
/// hooks. The document may have any mistakes.
std::vector<JobPart> partsOf(const OptionValue& document, const Catalog& catalog);
/// The position of the innermost one that `path` lies within.
size_t partAround(std::span<const JobPart> parts, const KeyPath& path);

/// Whether the key is shown in the outline, and so not in the form of the job or the step that has it.
bool isInOutline(const OptionSpec& spec, Role role);

/// Adds a part after `near`, or as close to it as it can stand, and returns its path. For a reader or a task, that
/// is a new step. Throws UsageError.
KeyPath addPart(TomlText& job, const JobPart& near, Role role, std::string_view kind, const Catalog& catalog);

} // namespace batchdesk
