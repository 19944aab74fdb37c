#pragma once

#include "engine/system/disk.h"

#include <functional>

namespace batchdesk::test {

/// Calls `trouble` before each change to a file, with the change's number.
class TroubledDisk final : public Disk {
public:
    explicit TroubledDisk(std::function<void(int)> trouble) : trouble_(std::move(trouble)) {}

    std::unique_ptr<os::File> open(const Path& path, os::File::Mode mode) override {
        trouble_(count_++);
        return Disk::open(path, mode);
    }
    void write(const os::File& file, std::string_view bytes) override {
        trouble_(count_++);
        Disk::write(file, bytes);
    }
    void sync(const os::File& file) override {
        trouble_(count_++);
        Disk::sync(file);
    }
    void replace(const Path& from, const Path& to) override {
        trouble_(count_++);
        Disk::replace(from, to);
    }
    void duplicate(const Path& from, const Path& to) override {
        trouble_(count_++);
        Disk::duplicate(from, to);
    }

private:
    std::function<void(int)> trouble_;
    int count_ = 0;
};

} // namespace batchdesk::test
