#include "engine/system/errors.h"
#include "engine/system/os.h"
#include "engine/system/phrase.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <winsock2.h>

#include <algorithm>
#include <array>
#include <thread>

// After Winsock, whose older version it would otherwise bring in.
#include <windows.h>

namespace batchdesk::os {
namespace {

constexpr size_t largestTransfer = size_t{1} << 30;

[[noreturn]] void fail(std::string_view action, const Path& path, DWORD error = GetLastError()) {
    if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION) {
        throw PassingFault(
            phrase("Cannot %1 %2, as another program has it open. Close it there.", action, toUtf8(path)));
    }
    const QString cause = qt_error_string(static_cast<int>(error)).trimmed();
    throw Fault(
        phrase("Cannot %1 %2: %3.", action, toUtf8(path), cause.chopped(cause.endsWith('.') ? 1 : 0).toStdString()));
}

/// Virus scanners and indexers open each new file for a moment, and a file that is being deleted denies access.
template <class Attempt>
bool persistIn(const Attempt& attempt) {
    for (std::chrono::milliseconds pause(1); !attempt(); pause *= 2) {
        if ((GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED) ||
            pause > std::chrono::seconds(1)) {
            return false;
        }
        std::this_thread::sleep_for(pause);
    }
    return true;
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
                     .changed = nanoseconds(times.ChangeTime),
                     .names = file.nNumberOfLinks};
}

constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE open(const Path& path, File::Mode mode) {
    const auto create = [&](DWORD access, DWORD disposition) {
        return CreateFileW(path.c_str(), access, shared, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    };
    switch (mode) {
    case File::Mode::Read: return create(GENERIC_READ, OPEN_EXISTING);
    case File::Mode::Create: return create(GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_ALWAYS);
    case File::Mode::Append: return create(FILE_APPEND_DATA | FILE_READ_ATTRIBUTES, OPEN_ALWAYS);
    }
    return INVALID_HANDLE_VALUE;
}

/// Windows gives a batch file's arguments to cmd.exe, which would carry out what follows an & unless it is in quotes.
QString lineForBatchFile(const QStringList& words, const QString& folder) {
    // It would run in the Windows folder instead.
    if (folder.startsWith("//")) {
        throw Fault(phrase("A batch file cannot run in a workspace on a network share. Connect the share as a drive, "
                           "and open the workspace there."));
    }
    static const QRegularExpression beyondQuoting(R"(["%!\r\n])");
    // Scripts compare %1 with plain words.
    static const QRegularExpression plain(R"(^[\w./:\\-]+$)");
    // A program that the script passes it on to would take \" for a quote.
    static const QRegularExpression lastBackslashes(R"((\\+)$)");
    QStringList line;
    for (const QString& word : words) {
        if (word.contains(beyondQuoting)) {
            throw Fault(phrase("Item %1 of the command has a quote, a percent sign, an exclamation mark or a line end, "
                               "which a batch file would carry out.",
                               line.size() + 1));
        }
        line << (word.contains(plain) ? word : '"' + QString(word).replace(lastBackslashes, R"(\1\1)") + '"');
    }
    return line.join(' ');
}

std::atomic<StopFlag*> interruptFlag = nullptr;

BOOL WINAPI onConsoleEvent(DWORD event) {
    interruptFlag.load()->raise();
    // On any other, the process is killed as this returns. Windows allows it five seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        std::this_thread::sleep_for(std::chrono::seconds(5));
    }
    return TRUE;
}

} // namespace

File::File(Path path, Mode mode) : path_(std::move(path)), handle_(reinterpret_cast<intptr_t>(open(path_, mode))) {
    if (native(handle_) == INVALID_HANDLE_VALUE) {
        fail(mode == Mode::Read ? phrase("read") : phrase("write"), path_);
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
            fail(phrase("read"), path_);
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
        fail(phrase("read"), path_);
    }
    return *stamp;
}

void File::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        DWORD count = 0;
        const auto wanted = static_cast<DWORD>(std::min(bytes.size(), largestTransfer));
        if (!WriteFile(native(handle_), bytes.data(), wanted, &count, nullptr)) {
            fail(phrase("write"), path_);
        }
        bytes.remove_prefix(count);
    }
}

void File::sync() const {
    if (!FlushFileBuffers(native(handle_))) {
        fail(phrase("write"), path_);
    }
}

std::unique_ptr<FileLock> FileLock::tryAcquire(const Path& path) {
    HANDLE file = INVALID_HANDLE_VALUE;
    // Nobody can delete it while it is open, so the name always leads to what was locked.
    if (!persistIn([&] {
            file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS,
                               FILE_ATTRIBUTE_NORMAL, nullptr);
            return file != INVALID_HANDLE_VALUE;
        })) {
        fail(phrase("lock"), path);
    }
    if (OVERLAPPED start{}; LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start)) {
        return std::make_unique<FileLock>(path, reinterpret_cast<intptr_t>(file));
    }
    const DWORD error = GetLastError();
    CloseHandle(file);
    if (error != ERROR_LOCK_VIOLATION) {
        fail(phrase("lock"), path, error);
    }
    return nullptr;
}

FileLock::~FileLock() {
    // Closing alone frees it only in the system's own time.
    UnlockFile(native(handle_), 0, 0, 1, 0);
    CloseHandle(native(handle_));
    DeleteFileW(path_.c_str());
}

bool ProcessFamily::start(const QString& program, const QStringList& arguments) {
    // Windows passes over dots and spaces at the end of a name.
    static const QRegularExpression batchFile(R"(\.(bat|cmd)[. ]*$)", QRegularExpression::CaseInsensitiveOption);
    if (program.contains(batchFile)) {
        child_.setProgram(qEnvironmentVariable("ComSpec", "cmd.exe"));
        child_.setNativeArguments(
            "/d /s /c \"" +
            lineForBatchFile(QStringList(QDir::toNativeSeparators(program)) + arguments, child_.workingDirectory()) +
            '"');
    } else {
        child_.setProgram(program);
        child_.setArguments(arguments);
    }
    // It starts nothing of its own before it is in the job.
    const PROCESS_INFORMATION* started = nullptr;
    child_.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* call) {
        // With a console of its own, as cmd.exe would misread a batch file in the UTF-8 of this one.
        call->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        started = call->processInformation;
    });
    child_.start();
    child_.setCreateProcessArgumentsModifier({});
    if (!child_.waitForStarted()) {
        return false;
    }
    handle_ = reinterpret_cast<intptr_t>(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(native(handle_), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(native(handle_), started->hProcess);
    ResumeThread(started->hThread);
    return true;
}

void ProcessFamily::end() {
    if (handle_ != 0) {
        CloseHandle(native(std::exchange(handle_, 0)));
    }
}

QString textOfChild(const QByteArray& bytes) {
    // That of a new console. GetOEMCP() would answer with the manifest's UTF-8.
    static const UINT codePage =
        QSettings(R"(HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\Nls\CodePage)", QSettings::NativeFormat)
            .value("OEMCP")
            .toUInt();
    std::wstring text(static_cast<size_t>(bytes.size()), 0);
    const int size = static_cast<int>(bytes.size());
    return QString::fromWCharArray(text.data(),
                                   MultiByteToWideChar(codePage, 0, bytes.data(), size, text.data(), size));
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
    if (persistIn([&] {
            return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        })) {
        return;
    }
    // A file that is open, as in a spreadsheet, is refused with the same words as one that is protected.
    DWORD error = GetLastError();
    HANDLE alone = CreateFileW(to.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (alone != INVALID_HANDLE_VALUE) {
        CloseHandle(alone);
    } else if (GetLastError() == ERROR_SHARING_VIOLATION) {
        error = ERROR_SHARING_VIOLATION;
    }
    fail(phrase("replace"), to, error);
}

void remove(const Path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        SetFileAttributesW(path.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    }
    const auto call = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0
                          ? RemoveDirectoryW
                          : DeleteFileW;
    if (!persistIn([&] { return call(path.c_str()) || GetLastError() == ERROR_FILE_NOT_FOUND; })) {
        fail(phrase("remove"), path);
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
    // The console outlives the process.
    static const UINT earlier = GetConsoleOutputCP();
    std::atexit([] { SetConsoleOutputCP(earlier); });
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

#ifdef __MINGW32__
// The linker puts this in place of exit(). That one kills the other threads and then tidies up each DLL, where MinGW's
// C++ library waits for ever for a lock if one of them was just ending.
extern "C" [[noreturn]] void __wrap_exit(int code) {
    _cexit();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(code));
    std::abort();
}
#endif
