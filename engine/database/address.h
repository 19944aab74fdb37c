#pragma once

#include "engine/database/connection.h"
#include "engine/options/path_template.h"
#include "engine/system/stop_flag.h"

namespace batchdesk::database {

enum class Access : uint8_t { Read, Write };

/// How long a connection may wait, and what ends a wait early.
struct Patience {
    Seconds statement;
    const StopFlag& stop;

    [[nodiscard]] Seconds lock() const { return std::min(statement, Seconds(30)); }
};

/// The keys of a job that say which database, and how to get into it.
class Address {
public:
    /// These keys, followed by `own`.
    static OptionSpecs options(const OptionSpecs& own);

    /// Throws OptionError.
    explicit Address(const Options& options);

    /// For messages; it holds no password.
    [[nodiscard]] std::string name(const Scope& scope) const;
    [[nodiscard]] bool isServer(const Scope& scope) const;
    /// Whether it is a SQLite file that is not there yet.
    [[nodiscard]] bool isAbsentFile(const Path& root, const Scope& scope) const;
    /// `stop` outlives the connection.
    [[nodiscard]] std::unique_ptr<Connection> connect(const Path& root, const Scope& scope, Access access,
                                                      const StopFlag& stop) const;

private:
    Template address_;
    /// Nothing if it is written as a URL.
    std::optional<PathTemplate> file_;
    Template password_;
    Seconds timeout_;
};

} // namespace batchdesk::database
