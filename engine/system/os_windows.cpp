#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/os.h"

#include <algorithm>
#include <array>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <QProcess>
#include <winsock2.h>
// After Winsock, whose older version it would otherwise bring in.
#include <windows.h>

namespace batchdesk::os {
namespace {

constexpr size_t largestTransfer = size_t{1} << 30;

[[noreturn]] void fail(std::string_view action, const Path& path, DWORD error = GetLastError()) {
    const std::string message = concat("Cannot ", action, ' ', toUtf8(path), ": ",
                                       std::system_category().message(static_cast<int>(error)), '.');
    if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION) {
        throw PassingFault(message);
    }
    throw Fault(message);
}

HANDLE native(intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

int64_t nanoseconds(LARGE_INTEGER ticksSince1601) {
    constexpr int64_t ticksBefore1970 = 116'444'736'000'000'000;
    return (ticksSince1601.QuadPart - ticksBefore1970) * 100;
}

std::optional<FileStamp> stampFrom(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION file{};
    FILE_BASIC_INFO times{};
    if (!GetFileInformationByHandle(handle, &file) ||
        !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times)) {
        return std::nullopt;
    }
    return FileStamp{.size = (uint64_t{file.nFileSizeHigh} << 32) | file.nFileSizeLow,
                     .identity = (uint64_t{file.nFileIndexHigh} << 32) | file.nFileIndexLow,
                     .modified = nanoseconds(times.LastWriteTime),
                     .changed = nanoseconds(times.ChangeTime)};
}

constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE open(const Path& path, File::Mode mode) {
    const auto create = [&](DWORD access, DWORD disposition) {
        return CreateFileW(path.c_str(), access, shared, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    };
    switch (mode) {
    case File::Mode::Read: return create(GENERIC_READ, OPEN_EXISTING);
    case File::Mode::Create: return create(GENERIC_WRITE, CREATE_ALWAYS);
    case File::Mode::Append: return create(FILE_APPEND_DATA, OPEN_ALWAYS);
    }
    return INVALID_HANDLE_VALUE;
}

std::atomic<StopFlag*> interruptFlag = nullptr;

BOOL WINAPI onConsoleEvent(DWORD) {
    interruptFlag.load()->raise();
    return TRUE;
}

} // namespace

File::File(Path path, Mode mode) : path_(std::move(path)), handle_(reinterpret_cast<intptr_t>(open(path_, mode))) {
    if (native(handle_) == INVALID_HANDLE_VALUE) {
        fail(mode == Mode::Read ? "read" : "write", path_);
    }
}

File::~File() {
    CloseHandle(native(handle_));
}

size_t File::readAt(uint64_t offset, std::span<char> into) const {
    size_t done = 0;
    while (done < into.size()) {
        OVERLAPPED place{};
        place.Offset = static_cast<DWORD>(offset + done);
        place.OffsetHigh = static_cast<DWORD>((offset + done) >> 32);
        const auto wanted = static_cast<DWORD>(std::min(into.size() - done, largestTransfer));
        DWORD count = 0;
        if (!ReadFile(native(handle_), into.data() + done, wanted, &count, &place) &&
            GetLastError() != ERROR_HANDLE_EOF) {
            fail("read", path_);
        }
        if (count == 0) {
            break;
        }
        done += count;
    }
    return done;
}

FileStamp File::stamp() const {
    const std::optional<FileStamp> stamp = stampFrom(native(handle_));
    if (!stamp) {
        fail("read", path_);
    }
    return *stamp;
}

void File::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        DWORD count = 0;
        const auto wanted = static_cast<DWORD>(std::min(bytes.size(), largestTransfer));
        if (!WriteFile(native(handle_), bytes.data(), wanted, &count, nullptr)) {
            fail("write", path_);
        }
        bytes.remove_prefix(count);
    }
}

void File::sync() const {
    if (!FlushFileBuffers(native(handle_))) {
        fail("write", path_);
    }
}

std::unique_ptr<FileLock> FileLock::tryAcquire(const Path& path) {
    // Sharing with nobody is the lock.
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE) {
        return std::make_unique<FileLock>(path, reinterpret_cast<intptr_t>(file));
    }
    if (GetLastError() == ERROR_SHARING_VIOLATION) {
        return nullptr;
    }
    fail("lock", path);
}

FileLock::~FileLock() {
    // The file stays: while its removal was pending, the next to open it would be denied access.
    CloseHandle(native(handle_));
}

ProcessFamily::ProcessFamily(QProcess& child) : child_(child) {}

void ProcessFamily::adopt() {
    handle_ = reinterpret_cast<intptr_t>(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(native(handle_), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const HANDLE process =
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(child_.processId()));
    AssignProcessToJobObject(native(handle_), process);
    CloseHandle(process);
}

void ProcessFamily::end() {
    if (handle_ != 0) {
        CloseHandle(native(std::exchange(handle_, 0)));
    }
}

// Qt leaves the C library's locale alone on Windows.
PlainNumbers::PlainNumbers() = default;
PlainNumbers::~PlainNumbers() = default;

void waitForSocket(int socket, bool forWriting, std::chrono::milliseconds most) {
    WSAPOLLFD wanted{static_cast<SOCKET>(socket), static_cast<SHORT>(forWriting ? POLLIN | POLLOUT : POLLIN), 0};
    WSAPoll(&wanted, 1, static_cast<int>(most.count()));
}

uint64_t physicalMemory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

void replaceFile(const Path& from, const Path& to) {
    if (!MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        fail("replace", to);
    }
}

std::string userName() {
    std::array<wchar_t, 257> name{};
    auto size = static_cast<DWORD>(name.size());
    return GetUserNameW(name.data(), &size) != 0 ? toUtf8(Path(name.data())) : "";
}

std::optional<FileStamp> stampOf(const Path& path) {
    HANDLE handle = CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, shared, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return std::nullopt;
    }
    const std::optional<FileStamp> stamp = stampFrom(handle);
    CloseHandle(handle);
    return stamp;
}

bool isOpenForWriting(const Path& file) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(handle);
    return false;
}

void keepMemoryReturnable() {
    // Its one heap serves every thread.
}

void returnFreeMemory() {
    HeapCompact(GetProcessHeap(), 0);
}

bool isOnNetworkDrive(const Path& folder) {
    std::array<wchar_t, MAX_PATH + 1> volume{};
    return GetVolumePathNameW(folder.c_str(), volume.data(), MAX_PATH) && GetDriveTypeW(volume.data()) == DRIVE_REMOTE;
}

void raiseOnInterrupt(StopFlag& flag) {
    interruptFlag = &flag;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

void prepareConsole() {
    SetConsoleOutputCP(CP_UTF8);
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(console, &mode)) {
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

int terminalWidth() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 0;
}

} // namespace batchdesk::os
