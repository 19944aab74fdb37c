#pragma once

// The only place that calls the operating system: os_posix.cpp and os_windows.cpp implement it.
// Failures throw Fault.

#include "engine/system/path.h"
#include "engine/system/stop_flag.h"

#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

class QProcess;

namespace batchdesk::os {

/// What the file system says of a file. Writing to the file changes it.
struct FileStamp {
    uint64_t size = 0;
    uint64_t identity = 0;
    /// Nanoseconds since 1970. A program can set `modified` back, but not `changed`.
    int64_t modified = 0;
    int64_t changed = 0;
    /// Its hard links.
    uint64_t names = 1;

    [[nodiscard]] size_t hash() const { return qHashMulti(0, quint64{size}, qint64{modified}, qint64{changed}); }
};

class File {
public:
    enum class Mode : uint8_t { Read, Create, Append };

    File(Path path, Mode mode);
    ~File();
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    /// Fills `into` unless the file ends first. Any number of threads may read at once.
    [[nodiscard]] size_t readAt(uint64_t offset, std::span<char> into) const;
    [[nodiscard]] FileStamp stamp() const;
    void write(std::string_view bytes) const;
    /// Returns once the bytes would survive a power cut.
    void sync() const;

private:
    Path path_;
    intptr_t handle_ = -1;
};

/// Held until it is destroyed or the process ends, however it ends. Excludes other threads too.
class FileLock {
public:
    /// Null if somebody else holds it.
    static std::unique_ptr<FileLock> tryAcquire(const Path& path);

    FileLock(Path path, intptr_t handle) : path_(std::move(path)), handle_(handle) {}
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    Path path_;
    intptr_t handle_;
};

/// A child process and all that it starts. The child is also ended if this process dies.
class ProcessFamily {
public:
    /// `child` outlives this.
    explicit ProcessFamily(QProcess& child) : child_(child) {}

    /// False if it could not be started. The program gets each argument as it is, or else this throws.
    [[nodiscard]] bool start(const QString& program, const QStringList& arguments);
    /// Kills whoever is left.
    void end();

private:
    QProcess& child_;
    intptr_t handle_ = 0;
};

/// What a child process has written, in the encoding that the system gives it.
QString textOfChild(const QByteArray& bytes);

/// While it lasts, the C library writes numbers with a decimal point on this thread, whatever the user's language.
class PlainNumbers {
public:
    PlainNumbers();
    ~PlainNumbers();
    PlainNumbers(const PlainNumbers&) = delete;
    PlainNumbers& operator=(const PlainNumbers&) = delete;

private:
    void* earlier_ = nullptr;
};

/// Returns when the socket can be read, or written if that is wanted too, or when the time is up.
void waitForSocket(int socket, bool forWriting, std::chrono::milliseconds most);

/// Of a file or a folder. Nothing if it is absent or out of reach.
std::optional<FileStamp> stampOf(const Path& path);

/// Whether some program has the file open for writing. False where the system cannot tell.
bool isOpenForWriting(const Path& file);

/// In bytes.
uint64_t physicalMemory();

// For a process that is idle most of the time. The first comes before it starts any thread.
void keepMemoryReturnable();
void returnFreeMemory();

/// Replaces `to` in one step, and returns once that would survive a power cut.
void replaceFile(const Path& from, const Path& to);

/// A file, even a read-only one, or an empty folder.
void remove(const Path& path);

bool isOnNetworkDrive(const Path& folder);

/// The name of the account that the process runs as.
std::string userName();

/// Makes SIGINT, SIGTERM and SIGHUP (Ctrl+C on Windows) raise the flag, which must never be destroyed before the
/// process ends. A closed pipe on standard output no longer ends the process either.
void raiseOnInterrupt(StopFlag& flag);

/// Makes the console take UTF-8 and cursor movements, where it does not already, until the process ends.
void prepareConsole();

/// The width of the terminal on standard error, or 0 if that is not a terminal.
int terminalWidth();

} // namespace batchdesk::os
