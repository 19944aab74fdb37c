#pragma once

#include "engine/readers/text/input_file.h"

#include <memory>
#include <span>

namespace batchdesk {

/// The content of a file, from front to back.
class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Gives at least one byte, or none at the end. Throws Fault if the file is damaged.
    virtual size_t read(std::span<char> into) = 0;
    /// How far into the file it has got.
    [[nodiscard]] virtual uint64_t position() const = 0;
};

/// By its name: .gz, .zst or .zip.
bool isCompressed(const std::string& file);

/// Unpacked, if it is compressed. `file` outlives the result. Throws Fault.
std::unique_ptr<ByteStream> openBytes(InputFile& file);

} // namespace batchdesk
