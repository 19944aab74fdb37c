#include "engine/database/address.h"

#include "engine/database/postgres_connection.h"
#include "engine/database/sqlite_connection.h"
#include "engine/options/url_template.h"
#include "engine/system/disk.h"
#include "engine/system/escaping.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

namespace batchdesk::database {
namespace {

bool isPostgresUrl(std::string_view text) {
    return text.starts_with("postgresql://") || text.starts_with("postgres://");
}

} // namespace

OptionSpecs Address::options(const OptionSpecs& own) {
    OptionSpecs specs = {{.name = "database",
                          .help = "A SQLite file, or a URL such as \"postgresql://user@host/shop\".",
                          .required = true,
                          .look = {.label = "Database", .meaning = Meaning::Database, .example = "shop.db"}}};
    specs.insert(specs.end(), own.begin(), own.end());
    specs.push_back(
        {.name = "password",
         .help = "For PostgreSQL. The window keeps it in the keychain, and only {secret:NAME} in the job file.",
         .look = {.label = "Password", .meaning = Meaning::Password, .isCommon = true}});
    specs.push_back({.name = "timeout",
                     .type = OptionType::Duration,
                     .help = "For one statement. An attempt waits at most this long, and at most 30s, for a lock.",
                     .byDefault = "1h",
                     .look = {.label = "Time limit"}});
    return specs;
}

Address::Address(const Options& options)
    : address_(options, "database"), password_(options, "password"), timeout_(options.duration("timeout")) {
    if (const std::string text = options.text("database"); !isPostgresUrl(text)) {
        if (text.find("://") != std::string::npos || text.starts_with("host=") || text.starts_with(':')) {
            options.refuse("database",
                           phrase("must be the path of a SQLite file, or a URL that starts with postgresql://."));
        }
        file_.emplace(options, "database");
    }
}

std::string Address::name(const Scope& scope) const {
    const std::string url = withoutPassword(address_.shown(scope));
    return file_ ? toUtf8(normalised(toPath(file_->expand(scope)))) : url.substr(0, url.find('?'));
}

bool Address::isServer(const Scope& scope) const {
    return isPostgresUrl(address_.revealed(scope));
}

bool Address::isAbsentFile(const Path& root, const Scope& scope) const {
    return !isServer(scope) && !pathExists(locate(root, address_.shown(scope)));
}

std::unique_ptr<Connection> Address::connect(const Path& root, const Scope& scope, Access access,
                                             const StopFlag& stop) const {
    const Patience patience{.statement = timeout_, .stop = stop};
    if (isServer(scope)) {
        return connectToPostgres(revealedUrl(address_, scope), password_.revealed(scope), name(scope), patience);
    }
    return openSqlite(locate(root, address_.shown(scope)), name(scope), access, patience);
}

} // namespace batchdesk::database
