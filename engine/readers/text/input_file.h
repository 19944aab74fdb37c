#pragma once

#include "engine/pipeline/run.h"
#include "engine/system/os.h"

#include <absl/numeric/int128.h>

#include <mutex>

namespace batchdesk {

/// A file that is fingerprinted while it is read, by any number of threads and in any order.
///
/// The fingerprint is the sum of the XXH3-128 hashes of the file's 64 KiB pieces, each seeded with its number.
/// History stores it, so it must never change.
class InputFile {
public:
    /// Reads of this size, from the start of the file on, leave nothing to be read again for the fingerprint.
    static constexpr size_t wholePieces = size_t{128} * 1024;

    /// `name` is the path as the job gives it. Throws Fault.
    InputFile(const Path& root, std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// See InputVersion::stamp.
    [[nodiscard]] const std::string& settledStamp() const { return settledStamp_; }
    [[nodiscard]] uint64_t size() const { return stamp_.size; }

    /// Fills `into`, or less of it at the end of the file.
    size_t read(uint64_t offset, std::span<char> into);
    /// Reads whatever has not been read. Throws Fault if the file has changed since it was opened.
    InputVersion finish();

private:
    [[noreturn]] void failAsChanged() const;

    std::string name_;
    os::File file_;
    os::FileStamp stamp_;
    std::string settledStamp_;

    std::mutex mutex_;
    std::vector<bool> hashed_;
    absl::uint128 sum_ = 0;
};

/// Throws Fault.
bool haveOneContent(const Path& root, const std::string& first, const std::string& second);

} // namespace batchdesk
