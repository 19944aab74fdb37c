#include "engine/system/disk.h"

#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

void check(const std::error_code& error, std::string_view action, const Path& path) {
    if (error) {
        throw Fault(phrase("Cannot %1 %2: %3.", action, toUtf8(path), error.message()));
    }
}

} // namespace

std::unique_ptr<os::File> Disk::open(const Path& path, os::File::Mode mode) {
    createFolders(path.parent_path());
    return std::make_unique<os::File>(path, mode);
}

void Disk::write(const os::File& file, std::string_view bytes) {
    file.write(bytes);
}

void Disk::sync(const os::File& file) {
    file.sync();
}

void Disk::replace(const Path& from, const Path& to) {
    os::replaceFile(from, to);
}

void Disk::duplicate(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::create_hard_link(from, to, error);
    if (error == std::errc::file_exists) {
        check(error, phrase("make"), to);
    }
    if (error) { // FAT and many shares have no hard links.
        const Path part = Path(to).concat(".part");
        remove(part);
        std::filesystem::copy_file(from, part, error);
        if (error) {
            remove(part);
        }
        check(error, phrase("keep a copy of"), from);
        os::File(part, os::File::Mode::Append).sync();
        os::replaceFile(part, to);
    }
}

void Disk::restrict(const Path& path, std::filesystem::perms permissions) {
    std::error_code error;
    std::filesystem::permissions(path, permissions, error);
    // A drive that has no permissions to set gives every file the same ones.
    if (std::error_code unused; std::filesystem::status(path, unused).permissions() != permissions) {
        check(error, phrase("set the permissions of"), path);
    }
}

void Disk::remove(const Path& path) {
    if (pathExists(path)) {
        os::remove(path);
    }
}

void Disk::move(const Path& from, const Path& to) {
    if (isSamePlace(from, to)) {
        return;
    }
    if (!pathExists(to)) {
        createFolders(to.parent_path());
        duplicate(from, to);
    }
    remove(from);
}

void Disk::save(const Path& path, std::string_view bytes, const Path& model) {
    const Path target = resolved(path);
    const Path part = target.parent_path() / toPath(concat('.', toUtf8(target.filename()), ".part"));
    try {
        remove(part);
        {
            const std::unique_ptr<os::File> file = open(part, os::File::Mode::Create);
            if (std::error_code unused; pathExists(target) || !model.empty()) {
                restrict(part, std::filesystem::status(model.empty() ? target : model, unused).permissions() |
                                   std::filesystem::perms::owner_write);
            }
            write(*file, bytes);
            sync(*file);
        }
        replace(part, target);
    } catch (const Fault&) {
        std::error_code unused;
        std::filesystem::remove(part, unused);
        throw;
    }
}

void createFolders(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    check(error, phrase("make the folder"), folder);
}

bool pathExists(const Path& path) {
    std::error_code error;
    const bool found = std::filesystem::exists(path, error);
    check(error, phrase("reach"), path);
    return found;
}

bool isSamePlace(const Path& one, const Path& other) {
    const Path a = resolved(one);
    const Path b = resolved(other);
    std::error_code absent;
    if (a == b || !std::filesystem::equivalent(a, b, absent)) {
        return a == b;
    }
    // A move that was interrupted leaves one file in two places.
    return os::stampOf(a).value_or(os::FileStamp{}).names == 1 ||
           (std::filesystem::equivalent(a.parent_path(), b.parent_path(), absent) &&
            caseFolded(a.filename()) == caseFolded(b.filename()));
}

std::optional<std::string> readFile(const Path& path, uint64_t most) {
    if (!pathExists(path)) {
        return std::nullopt;
    }
    const os::File file(path, os::File::Mode::Read);
    std::string bytes(std::min(file.stamp().size, most), '\0');
    bytes.resize(file.readAt(0, bytes));
    return bytes;
}

} // namespace batchdesk
