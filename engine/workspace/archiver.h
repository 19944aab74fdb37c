#pragma once

#include "engine/pipeline/file_custody.h"
#include "engine/workspace/day_inputs.h"
#include "engine/workspace/premises.h"

namespace batchdesk {

/// Moves a processed date's inputs into their steps' `archive` folders. It can be done again after a crash or a
/// failure, and then moves what is left.
class Archiver {
public:
    /// All of these outlive it.
    Archiver(const Premises& premises, const Job& job, const Scope& scope, DayInputs& inputs, FileCustody& custody)
        : premises_(premises), job_(job), scope_(scope), inputs_(inputs), custody_(custody) {}

    struct Outcome {
        std::vector<Move> moved;
        /// Sentences about the files that stay where they are.
        std::vector<std::string> problems;
    };

    Outcome archive();

private:
    std::vector<std::string> filesDone(const Step& step);
    [[nodiscard]] std::string freeName(const InputFileSpec& spec, const std::string& file) const;
    void move(const InputFileSpec& spec, const std::vector<std::string>& files, Outcome& outcome);

    const Premises& premises_;
    const Job& job_;
    const Scope& scope_;
    DayInputs& inputs_;
    FileCustody& custody_;
};

} // namespace batchdesk
