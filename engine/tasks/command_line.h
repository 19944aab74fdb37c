#pragma once

#include "engine/options/template.h"
#include "engine/pipeline/run_context.h"

namespace batchdesk {

/// A program with its arguments, as a task or a hook gives them.
class CommandLine {
public:
    /// From the list at `key` and the `timeout` beside it. Throws OptionError.
    CommandLine(const Options& options, std::string_view key);

    /// In the workspace, with `input` to read. Throws Fault and WasStopped.
    void run(const Path& root, const Scope& scope, const StopFlag& stop, std::string input,
             const std::function<void(const std::string&)>& hear) const;

private:
    std::vector<Template> words_;
    Seconds timeout_;
};

} // namespace batchdesk
