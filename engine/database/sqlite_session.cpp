#include "engine/database/sqlite_session.h"

#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/system/disk.h"
#include "engine/system/phrase.h"

namespace batchdesk::database {
namespace {

/// A param is text, but SQLite would then find every number less than it. So it is bound as a number if nothing of
/// its spelling is lost by that.
int bindAsSpelt(sqlite3_stmt* statement, int index, const std::string& text) {
    for (const TypeKind kind : {TypeKind::Integer, TypeKind::Float}) {
        Column number(Type{.kind = kind});
        number.reset(1);
        if (!text.empty() && text.size() <= digitsOfDouble && parseValue(text, number, 0) == ValueProblem::None &&
            valueText(number, 0) == text) {
            return kind == TypeKind::Integer ? sqlite3_bind_int64(statement, index, number.values<int64_t>().front())
                                             : sqlite3_bind_double(statement, index, number.values<double>().front());
        }
    }
    return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

} // namespace

SqliteSession::SqliteSession(const Path& file, std::string name, Access access, Patience patience)
    : name_(std::move(name)), patience_(patience), handle_(nullptr, sqlite3_close_v2) {
    if (access == Access::Write) {
        createFolders(file.parent_path());
    } else if (!pathExists(file)) {
        throw Fault(phrase("The database %1 is not there.", name_));
    }
    // Even a reader must be able to roll back what a crashed writer left.
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (access == Access::Write ? SQLITE_OPEN_CREATE : 0);
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(toUtf8(file).c_str(), &opened, flags, nullptr);
    handle_.reset(opened);
    check(code);
    sqlite3_busy_handler(opened, waitForLock, this);
    constexpr int instructionsBetweenLooks = 100'000;
    sqlite3_progress_handler(opened, instructionsBetweenLooks, shouldGiveUp, this);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
}

SqliteSession::Statement SqliteSession::prepareFirst(std::string_view& sql) {
    sqlite3_stmt* statement = nullptr;
    const char* rest = nullptr;
    sinceStep_ = {};
    check(sqlite3_prepare_v2(handle(), sql.data(), static_cast<int>(sql.size()), &statement, &rest));
    sql.remove_prefix(rest == sql.data() ? sql.size() : static_cast<size_t>(rest - sql.data()));
    return {statement, sqlite3_finalize};
}

int SqliteSession::tryStep(sqlite3_stmt* statement) {
    sinceStep_ = {};
    return sqlite3_step(statement);
}

bool SqliteSession::step(sqlite3_stmt* statement) {
    const int code = tryStep(statement);
    check(code);
    return code == SQLITE_ROW;
}

void SqliteSession::bind(sqlite3_stmt* statement, const Bindings& bindings) const {
    for (int index = 1; index <= sqlite3_bind_parameter_count(statement); ++index) {
        const char* const name = sqlite3_bind_parameter_name(statement, index);
        const std::optional<std::string> value =
            name != nullptr && *name == ':' ? bindings.valueOf(name + 1) : std::nullopt;
        if (!value) {
            throw Fault(phrase("The SQL has %1, which is not :date, :job, :run_id or one of the job's params.",
                               name != nullptr ? name : "?"));
        }
        check(bindAsSpelt(statement, index, *value));
    }
}

void SqliteSession::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) {
        return;
    }
    if (code == SQLITE_BUSY || code == SQLITE_INTERRUPT) {
        patience_.stop.throwIfRaised();
    }
    if (code == SQLITE_BUSY) {
        throw PassingFault(phrase("The database %1 is busy: another program has it locked.", name_));
    }
    throw Fault(code == SQLITE_INTERRUPT ? phrase("A statement in %1 took longer than its `timeout`.", name_)
                                         : phrase("The database %1 says: %2.", name_, sqlite3_errmsg(handle())));
}

int SqliteSession::waitForLock(void* session, int tries) {
    auto& self = *static_cast<SqliteSession*>(session);
    if (tries == 0) {
        self.sinceLocked_ = {};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return static_cast<int>(!self.patience_.stop.raised() && self.sinceLocked_.elapsed() < self.patience_.lock());
}

int SqliteSession::shouldGiveUp(void* session) {
    const auto& self = *static_cast<const SqliteSession*>(session);
    return static_cast<int>(self.patience_.stop.raised() || self.sinceStep_.elapsed() > self.patience_.statement);
}

std::string_view textOf(sqlite3_stmt* statement, int column) {
    const auto* const text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
    return text == nullptr ? "" : std::string_view(text, static_cast<size_t>(sqlite3_column_bytes(statement, column)));
}

} // namespace batchdesk::database
