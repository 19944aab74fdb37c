#pragma once

#include "engine/pipeline/listener.h"
#include "engine/system/disk.h"

namespace batchdesk {

/// Appends a run's skipped records and faults to the date's error log. A date that never had one gets no file.
class ErrorLog final : public Listener {
public:
    ErrorLog(Path file, Disk& disk) : path_(std::move(file)), disk_(disk) {}

    void beforeJob(const Run& run) override;
    void onSkip(const SkippedRecord& record) override;
    void afterJob(const Run& run) override;

private:
    void flush();

    Path path_;
    Disk& disk_;
    std::unique_ptr<os::File> file_;
    std::string pending_;
};

} // namespace batchdesk
