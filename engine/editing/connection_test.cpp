#include "engine/editing/connection_test.h"

#include "engine/database/address.h"
#include "engine/job/job_file.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/toml/values.h"

namespace batchdesk {
namespace {

std::string connect(const OptionValue& document, const KeyPath& path, const Path& root, const Scope& scope) {
    const OptionValue* table = path.findIn(document);
    if (table == nullptr || textOfEntry(*table, "database").empty()) {
        throw UsageError(phrase("Give the database first."));
    }
    // The table's other keys may not be right yet.
    OptionValue keys = tableValue({{"timeout", textValue("10s")}});
    for (const std::string_view key : {"database", "password"}) {
        if (const OptionValue* value = findEntry(*table, key)) {
            setEntry(keys, key, *value);
        }
    }
    const Catalog none;
    const JobSetting setting = settingOf(document, none);
    const OptionSpecs specs = database::Address::options({});
    const database::Address address(Options(keys, specs, phrase("a database"), setting));
    std::ranges::for_each(secretsIn(keys), secrets::prepare);
    if (address.isAbsentFile(root, scope)) {
        if (std::ranges::count(path.steps(), KeyPath::Step("read")) > 0) {
            throw Fault(phrase("The database %1 is not there.", address.name(scope)));
        }
        return phrase("%1 is not there yet. The first run makes it.", address.name(scope));
    }
    const StopFlag never;
    const auto connection = address.connect(root, scope, database::Access::Read, never);
    const std::string name = textOfEntry(*table, "table");
    // SQLite opens any file, and finds out what it is only when asked something.
    const bool hasTable = !connection->describe(name.empty() ? "any" : name).columns.empty();
    const bool canTell = !name.empty() && name.find('{') == std::string::npos;
    const std::string ofTable = hasTable ? phrase(" The table %1 is there.", name)
                                         : phrase(" The table %1 is not there yet. The first run makes it.", name);
    return phrase("Connected to %1.%2", address.name(scope), canTell ? ofTable : "");
}

} // namespace

ConnectionTest testConnection(const JobDraft& draft, const KeyPath& table, const Path& root, const JobDate& day) {
    try {
        return {.succeeded = true, .text = connect(draft.revealed(), table, root, {.day = day})};
    } catch (const std::runtime_error& error) {
        return {.text = secrets::conceal(error.what())};
    }
}

} // namespace batchdesk
