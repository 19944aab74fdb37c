#pragma once

#include "engine/system/path.h"
#include "engine/system/stop_flag.h"

#include <functional>
#include <vector>

namespace batchdesk {

struct ChildCommand {
    /// The program, and then its arguments. No shell reads them.
    std::vector<std::string> words;
    Path folder;
    std::string input{};
    Seconds timeout;
    /// Whatever the system's encoding is.
    bool writesUtf8 = false;
};

/// Runs a program to its end, and then ends whatever it started. `hear` gets each line of its output and errors.
/// Throws Fault unless it exits with 0 in time, and WasStopped.
void runChild(const ChildCommand& command, const StopFlag& stop, const std::function<void(const std::string&)>& hear);

} // namespace batchdesk
