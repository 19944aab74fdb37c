#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/os.h"
#include "engine/system/phrase.h"

#include <QProcess>
#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>

#ifdef __APPLE__
#include <sys/mount.h>
#else
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/vfs.h>
#endif

namespace batchdesk::os {
namespace {

constexpr mode_t everyoneBeforeUmask = 0666;

[[noreturn]] void fail(std::string_view action, const Path& path, int error = errno) {
    throw Fault(phrase("Cannot %1 %2: %3.", action, toUtf8(path), std::generic_category().message(error)));
}

int descriptor(intptr_t handle) {
    return static_cast<int>(handle);
}

int64_t nanoseconds(const timespec& time) {
    return (int64_t{time.tv_sec} * 1'000'000'000) + time.tv_nsec;
}

FileStamp stampFrom(const struct stat& status) {
#ifdef __APPLE__
    const timespec modified = status.st_mtimespec;
    const timespec changed = status.st_ctimespec;
#else
    const timespec modified = status.st_mtim;
    const timespec changed = status.st_ctim;
#endif
    return {.size = static_cast<uint64_t>(status.st_size),
            .identity = status.st_ino,
            .modified = nanoseconds(modified),
            .changed = nanoseconds(changed),
            .names = status.st_nlink};
}

int openFlags(File::Mode mode) {
    switch (mode) {
    case File::Mode::Read: return O_RDONLY;
    case File::Mode::Create: return O_WRONLY | O_CREAT | O_TRUNC;
    case File::Mode::Append: return O_WRONLY | O_CREAT | O_APPEND;
    }
    return O_RDONLY;
}

std::atomic<StopFlag*> interruptFlag = nullptr;

} // namespace

File::File(Path path, Mode mode)
    : path_(std::move(path)), handle_(::open(path_.c_str(), openFlags(mode) | O_CLOEXEC, everyoneBeforeUmask)) {
    if (handle_ < 0) {
        fail(mode == Mode::Read ? phrase("read") : phrase("write"), path_);
    }
}

File::~File() {
    ::close(descriptor(handle_));
}

size_t File::readAt(uint64_t offset, std::span<char> into) const {
    size_t done = 0;
    while (done < into.size()) {
        const ssize_t count =
            ::pread(descriptor(handle_), into.data() + done, into.size() - done, static_cast<off_t>(offset + done));
        if (count == 0) {
            break;
        }
        if (count > 0) {
            done += static_cast<size_t>(count);
        } else if (errno != EINTR) {
            fail(phrase("read"), path_);
        }
    }
    return done;
}

FileStamp File::stamp() const {
    struct stat status{};
    if (::fstat(descriptor(handle_), &status) != 0) {
        fail(phrase("read"), path_);
    }
    return stampFrom(status);
}

void File::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor(handle_), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<size_t>(count));
        } else if (errno != EINTR) {
            fail(phrase("write"), path_);
        }
    }
}

void File::sync() const {
#ifdef __APPLE__
    if (::fcntl(descriptor(handle_), F_FULLFSYNC) == 0) {
        return;
    }
#endif
    if (::fsync(descriptor(handle_)) != 0) {
        fail(phrase("write"), path_);
    }
}

std::unique_ptr<FileLock> FileLock::tryAcquire(const Path& path) {
    while (true) {
        const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, everyoneBeforeUmask);
        if (file < 0) {
            fail(phrase("lock"), path);
        }
        if (::flock(file, LOCK_EX | LOCK_NB) != 0) {
            const int error = errno;
            ::close(file);
            if (error == EWOULDBLOCK) {
                return nullptr;
            }
            fail(phrase("lock"), path, error);
        }
        // The previous holder removes the file, so what was just locked may no longer be what the name leads to.
        struct stat locked{};
        struct stat named{};
        if (::fstat(file, &locked) == 0 && ::stat(path.c_str(), &named) == 0 && locked.st_ino == named.st_ino) {
            return std::make_unique<FileLock>(path, file);
        }
        ::close(file);
    }
}

FileLock::~FileLock() {
    ::unlink(path_.c_str());
    ::close(descriptor(handle_));
}

bool ProcessFamily::start(const QString& program, const QStringList& arguments) {
    child_.setChildProcessModifier([] {
        ::setpgid(0, 0);
#ifdef __linux__
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
    child_.start(program, arguments);
    const bool hasStarted = child_.waitForStarted();
    handle_ = child_.processId();
    return hasStarted;
}

void ProcessFamily::end() {
    if (handle_ > 0) {
        ::killpg(static_cast<pid_t>(std::exchange(handle_, 0)), SIGKILL);
    }
}

QString textOfChild(const QByteArray& bytes) {
    return QString::fromLocal8Bit(bytes);
}

PlainNumbers::PlainNumbers() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    earlier_ = uselocale(plain);
}

PlainNumbers::~PlainNumbers() {
    uselocale(static_cast<locale_t>(earlier_));
}

void waitForSocket(int socket, bool forWriting, std::chrono::milliseconds most) {
    pollfd wanted{.fd = socket, .events = static_cast<short>(forWriting ? POLLIN | POLLOUT : POLLIN), .revents = 0};
    ::poll(&wanted, 1, static_cast<int>(most.count()));
}

uint64_t physicalMemory() {
    return static_cast<uint64_t>(::sysconf(_SC_PHYS_PAGES)) * static_cast<uint64_t>(::sysconf(_SC_PAGESIZE));
}

void replaceFile(const Path& from, const Path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        fail(phrase("replace"), to);
    }
    // Some file systems cannot sync a folder. The rename has happened either way.
    const int folder = ::open(to.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

void remove(const Path& path) {
    if (std::remove(path.c_str()) != 0 && errno != ENOENT) {
        fail(phrase("remove"), path);
    }
}

std::string userName() {
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 16384> strings{};
    ::getpwuid_r(::getuid(), &account, strings.data(), strings.size(), &found);
    return found != nullptr ? found->pw_name : concat("user ", ::getuid());
}

std::optional<FileStamp> stampOf(const Path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(stampFrom(status)) : std::nullopt;
}

bool isOpenForWriting([[maybe_unused]] const Path& file) {
#ifdef F_SETLEASE
    const int opened = ::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (opened < 0) {
        return errno == EWOULDBLOCK; // Samba holds it for a client.
    }
    // A lease for reading is refused while anybody has the file open for writing. Whoever opens it during this one
    // sets off a signal, and SIGURG is one that does nothing.
    const bool isRefused =
        ::fcntl(opened, F_SETSIG, SIGURG) == 0 && ::fcntl(opened, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
    ::close(opened);
    try {
        // A network drive refuses leases for reasons of its own.
        return isRefused && !isOnNetworkDrive(file);
    } catch (const Fault&) {
        return false;
    }
#else
    return false;
#endif
}

void keepMemoryReturnable() {
#ifdef __GLIBC__
    // The heaps of other threads are not cut back.
    ::mallopt(M_ARENA_MAX, 1);
#endif
}

void returnFreeMemory() {
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

bool isOnNetworkDrive(const Path& folder) {
    struct statfs system{};
    if (::statfs(folder.c_str(), &system) != 0) {
        fail(phrase("read"), folder);
    }
#ifdef __APPLE__
    return (system.f_flags & MNT_LOCAL) == 0;
#else
    // NFS, SMB, CIFS, SMB2, 9P, Ceph, AFS, and FUSE, which carries sshfs and cloud drives.
    constexpr std::array<uint32_t, 8> remote = {0x6969,     0x517B,     0xFF534D42, 0xFE534D42,
                                                0x01021997, 0x00C36400, 0x5346414F, 0x65735546};
    return std::ranges::find(remote, static_cast<uint32_t>(system.f_type)) != remote.end();
#endif
}

void raiseOnInterrupt(StopFlag& flag) {
    interruptFlag = &flag;
    struct sigaction action{};
    action.sa_handler = [](int) { interruptFlag.load()->raise(); };
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    if (struct sigaction hangUp{}; ::sigaction(SIGHUP, nullptr, &hangUp) == 0 && hangUp.sa_handler != SIG_IGN) {
        ::sigaction(SIGHUP, &action, nullptr); // Not under nohup.
    }
    std::signal(SIGPIPE, SIG_IGN);
}

void prepareConsole() {}

int terminalWidth() {
    if (::isatty(STDERR_FILENO) == 0) {
        return 0;
    }
    constexpr int usualWidth = 80;
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usualWidth;
}

} // namespace batchdesk::os
