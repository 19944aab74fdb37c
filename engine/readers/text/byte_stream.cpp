#include "engine/readers/text/byte_stream.h"

#include "engine/data/printable.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <absl/strings/ascii.h>
#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <exception>
#include <utility>
#include <vector>

namespace batchdesk {
namespace {

std::string extensionOf(const std::string& file) {
    return absl::AsciiStrToLower(toUtf8(toPath(file).extension()));
}

[[noreturn]] void failAsDamaged(const InputFile& file, const char* detail) {
    throw Fault(phrase("%1 cannot be unpacked (%2). It is cut short, damaged, encrypted or not what its name says. Get "
                       "the file again.",
                       file.name(), detail != nullptr ? detail : phrase("it ends too early")));
}

class FileBytes final : public ByteStream {
public:
    explicit FileBytes(InputFile& file) : file_(file) {}

    size_t read(std::span<char> into) override {
        const size_t count = file_.read(position_, into);
        position_ += count;
        return count;
    }
    [[nodiscard]] uint64_t position() const override { return position_; }
    void seek(uint64_t position) { position_ = position; }

private:
    InputFile& file_;
    uint64_t position_ = 0;
};

class Unpacker : public ByteStream {
public:
    explicit Unpacker(InputFile& input) : file(input), packed(input) {}
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;
    [[nodiscard]] uint64_t position() const override { return packed.position(); }

protected:
    InputFile& file;
    FileBytes packed;
    std::vector<char> buffer = std::vector<char>(InputFile::wholePieces);
};

/// libarchive could do this too, but it does not check gzip's checksum.
class GzipBytes final : public Unpacker {
public:
    explicit GzipBytes(InputFile& input) : Unpacker(input) {
        constexpr int withGzipHeader = 16;
        if (inflateInit2(&stream_, MAX_WBITS + withGzipHeader) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~GzipBytes() override { inflateEnd(&stream_); }

    size_t read(std::span<char> into) override {
        stream_.next_out = reinterpret_cast<Bytef*>(into.data());
        stream_.avail_out = static_cast<uInt>(into.size());
        while (stream_.avail_out == into.size()) {
            if (stream_.avail_in == 0) {
                stream_.next_in = reinterpret_cast<Bytef*>(buffer.data());
                stream_.avail_in = static_cast<uInt>(packed.read(buffer));
            }
            if (status_ == Z_STREAM_END && stream_.avail_in == 0) {
                break;
            }
            if (status_ == Z_STREAM_END) {
                inflateReset(&stream_); // Files that were packed one by one and then joined.
            }
            status_ = inflate(&stream_, Z_NO_FLUSH);
            if (status_ != Z_OK && status_ != Z_STREAM_END) {
                failAsDamaged(file, stream_.msg);
            }
        }
        return into.size() - stream_.avail_out;
    }

private:
    z_stream stream_{};
    int status_ = Z_OK;
};

class ArchiveBytes final : public Unpacker {
public:
    ArchiveBytes(InputFile& input, bool isZip) : Unpacker(input) {
        archive* const handle = archive_.get();
        if (isZip) {
            check(archive_read_support_format_zip_seekable(handle));
        } else {
            check(archive_read_support_filter_zstd(handle));
            check(archive_read_support_format_raw(handle));
            check(archive_read_support_format_empty(handle));
        }
        archive_read_set_callback_data(handle, this);
        archive_read_set_read_callback(handle, supply);
        archive_read_set_seek_callback(handle, seek);
        check(archive_read_open1(handle));
        if (!isZip && archive_filter_code(handle, 0) != ARCHIVE_FILTER_ZSTD) {
            failAsDamaged(file, phrase("it has no Zstandard header"));
        }
    }

    /// Moves on to the next file in it. What a Mac adds to a zip file does not count.
    bool findFile() {
        for (archive_entry* entry = nullptr;;) {
            const int status = archive_read_next_header(archive_.get(), &entry);
            if (status == ARCHIVE_EOF) {
                isOver_ = true;
                return false;
            }
            check(status == ARCHIVE_WARN ? ARCHIVE_OK : status); // It warns of names in other encodings.
            const char* const path = archive_entry_pathname(entry);
            const std::string_view name = path != nullptr ? path : "";
            if (archive_entry_filetype(entry) == AE_IFREG && !name.substr(name.rfind('/') + 1).starts_with('.')) {
                return true;
            }
        }
    }

    size_t read(std::span<char> into) override {
        const la_ssize_t count = isOver_ ? 0 : archive_read_data(archive_.get(), into.data(), into.size());
        check(count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
        return static_cast<size_t>(count);
    }

private:
    static la_ssize_t supply(archive* /*archive*/, void* context, const void** bytes) {
        auto& self = *static_cast<ArchiveBytes*>(context);
        try {
            *bytes = self.buffer.data();
            return static_cast<la_ssize_t>(self.packed.read(self.buffer));
        } catch (const std::exception&) {
            self.failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    static la_int64_t seek(archive* /*archive*/, void* context, la_int64_t offset, int whence) {
        auto& self = *static_cast<ArchiveBytes*>(context);
        const uint64_t base = whence == SEEK_END ? self.file.size() : self.position();
        const la_int64_t position =
            std::max<la_int64_t>(offset + (whence == SEEK_SET ? 0 : static_cast<la_int64_t>(base)), 0);
        self.packed.seek(static_cast<uint64_t>(position));
        return position;
    }

    void check(int status) const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (status != ARCHIVE_OK) {
            failAsDamaged(file, archive_error_string(archive_.get()));
        }
    }

    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    std::exception_ptr failure_;
    bool isOver_ = false;
};

void requireOneFile(InputFile& zip) {
    ArchiveBytes listing(zip, true);
    if (const bool hasOne = listing.findFile(); !hasOne || listing.findFile()) {
        throw Fault(phrase("%1 holds %2. Only a zip file with one can be read as it is. Unpack it in an earlier step, "
                           "and read its files with `*`.",
                           zip.name(), hasOne ? phrase("several files") : phrase("no file")));
    }
}

} // namespace

bool isCompressed(const std::string& file) {
    const std::string extension = extensionOf(file);
    return extension == ".gz" || extension == ".zst" || extension == ".zip";
}

std::unique_ptr<ByteStream> openBytes(InputFile& file) {
    if (!isCompressed(file.name())) {
        return std::make_unique<FileBytes>(file);
    }
    if (extensionOf(file.name()) == ".gz") {
        return std::make_unique<GzipBytes>(file);
    }
    const bool isZip = extensionOf(file.name()) == ".zip";
    if (isZip) {
        requireOneFile(file);
    }
    auto bytes = std::make_unique<ArchiveBytes>(file, isZip);
    bytes->findFile();
    return bytes;
}

} // namespace batchdesk
