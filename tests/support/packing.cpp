#include "tests/support/packing.h"

#include "engine/data/encoding.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace batchdesk::test {

std::string packed(std::string_view extension, const std::map<std::string, std::string>& files) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> out(archive_write_new(), archive_write_free);
    if (extension == "zip") {
        archive_write_set_format_zip(out.get());
    } else {
        archive_write_set_format_raw(out.get());
        archive_write_add_filter(out.get(), extension == "gz" ? ARCHIVE_FILTER_GZIP : ARCHIVE_FILTER_ZSTD);
    }
    archive_write_set_bytes_per_block(out.get(), 0);
    const auto append = [](archive*, void* to, const void* piece, size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(piece), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(out.get(), &bytes, nullptr, append, nullptr);
    for (const auto& [name, content] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
        archive_write_header(out.get(), entry.get());
        archive_write_data(out.get(), content.data(), content.size());
    }
    archive_write_close(out.get());
    return bytes;
}

std::map<std::string, std::string> unzipped(const std::string& bytes) {
    std::map<std::string, std::string> files;
    const std::unique_ptr<archive, int (*)(archive*)> in(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(in.get());
    archive_read_open_memory(in.get(), bytes.data(), bytes.size());
    std::array<char, 4096> piece{};
    for (archive_entry* entry = nullptr; archive_read_next_header(in.get(), &entry) == ARCHIVE_OK;) {
        for (la_ssize_t size = 0; (size = archive_read_data(in.get(), piece.data(), piece.size())) > 0;) {
            files[archive_entry_pathname(entry)].append(piece.data(), static_cast<size_t>(size));
        }
    }
    return files;
}

std::string encodedIn(const std::string& encoding, std::string_view text) {
    ByteBuffer bytes;
    if (!Encoder(Encoding::named(encoding).value_or(Encoding())).append(text, bytes)) {
        throw std::invalid_argument("The encoding lacks a character of the sample.");
    }
    return std::string(bytes.view());
}

} // namespace batchdesk::test
