#pragma once

#include "tests/support/scratch.h"

namespace batchdesk::test {

/// Holds a real run of the daily job for 15 March in mid-file, in any process, until open() is called. Tests can
/// thus look at a run under way without racing it.
///
/// The date's error log is made a named pipe, which blocks whoever writes to it first. POSIX only.
class Gate {
public:
    /// What the output holds once the run has completed.
    static constexpr const char* summary = "orders=400000\ntotal=400000\n";

    /// Lays the job and its input.
    explicit Gate(const Scratch& scratch);
    ~Gate();
    Gate(const Gate&) = delete;
    Gate& operator=(const Gate&) = delete;

    /// Whether history shows a run that has got some way in.
    [[nodiscard]] bool isReached() const;
    [[nodiscard]] bool stopWasRequested() const;
    void open();

private:
    const Scratch& scratch_;
    Path pipe_;
    int reader_ = -1;
};

} // namespace batchdesk::test
