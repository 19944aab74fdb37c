#include "engine/readers/text/input_file.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <xxhash.h>

#ifdef BATCHDESK_XXHASH_DISPATCH
#include <xxh_x86dispatch.h>
#endif

#include <iomanip>
#include <sstream>

namespace batchdesk {
namespace {

constexpr uint64_t pieceSize = uint64_t{64} * 1024;

uint64_t piecesToCover(uint64_t bytes) {
    return (bytes + pieceSize - 1) / pieceSize;
}

/// File times can be as coarse as two seconds, so a fresher file could be written again and keep its stamp.
std::string ifSettled(const os::FileStamp& stamp) {
    const auto lastTouched = std::chrono::nanoseconds(std::max(stamp.modified, stamp.changed));
    if (systemTime().time_since_epoch() - lastTouched < std::chrono::seconds(2)) {
        return {};
    }
    return concat(stamp.size, ' ', stamp.identity, ' ', stamp.modified, ' ', stamp.changed);
}

} // namespace

InputFile::InputFile(const Path& root, std::string name)
    : name_(std::move(name)),
      file_(locate(root, name_), os::File::Mode::Read),
      stamp_(file_.stamp()),
      settledStamp_(ifSettled(stamp_)),
      hashed_(piecesToCover(stamp_.size)) {}

size_t InputFile::read(uint64_t offset, std::span<char> into) {
    if (offset >= size()) {
        return 0;
    }
    into = into.first(std::min<uint64_t>(into.size(), size() - offset));
    if (file_.readAt(offset, into) < into.size()) {
        failAsChanged();
    }
    const uint64_t end = offset + into.size();
    for (uint64_t piece = piecesToCover(offset); piece < (end == size() ? hashed_.size() : end / pieceSize); ++piece) {
        const uint64_t start = piece * pieceSize;
        const XXH128_hash_t hash =
            XXH3_128bits_withSeed(into.data() + (start - offset), std::min(pieceSize, end - start), piece);
        const std::scoped_lock lock(mutex_);
        if (!hashed_[piece]) {
            hashed_[piece] = true;
            sum_ += absl::MakeUint128(hash.high64, hash.low64);
        }
    }
    return into.size();
}

InputVersion InputFile::finish() {
    std::vector<char> buffer;
    for (uint64_t piece = 0; piece < hashed_.size(); ++piece) {
        if (!hashed_[piece]) {
            buffer.resize(pieceSize);
            read(piece * pieceSize, buffer);
        }
    }
    if (const os::FileStamp now = file_.stamp(); now.size != stamp_.size || now.modified != stamp_.modified) {
        failAsChanged();
    }
    std::ostringstream hex;
    hex << std::hex << std::setfill('0') << std::setw(32) << sum_;
    return {.file = name_, .size = size(), .fingerprint = hex.str(), .stamp = settledStamp_};
}

void InputFile::failAsChanged() const {
    throw Fault(phrase("%1 changed while it was being read. Run the job again once the file is complete.", name_));
}

bool haveOneContent(const Path& root, const std::string& first, const std::string& second) {
    InputFile one(root, first);
    InputFile other(root, second);
    return one.size() == other.size() && one.finish().fingerprint == other.finish().fingerprint;
}

} // namespace batchdesk
