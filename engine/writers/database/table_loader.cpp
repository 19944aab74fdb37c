#include "engine/writers/database/table_loader.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/expression/binder.h"
#include "engine/options/suggestion.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <algorithm>

namespace batchdesk::database {

TableLoader::TableLoader(Connection& connection, const WriterSettings& settings, const Schema& schema,
                         const RunContext& context)
    : connection_(connection),
      settings_(settings),
      schema_(schema),
      context_(context),
      table_(connection.describe(settings.table.revealed(context.scope))),
      wasAbsent_(table_.columns.empty()),
      key_(requireFields(schema, settings.key)) {
    if (wasAbsent_ && context.dryRun) {
        return;
    }
    if (wasAbsent_) {
        create();
    }
    for (const Field& field : schema) {
        columns_.push_back(columnFor(field.name, phrase("Add it to the table, or leave it out with `select`.")));
    }
    if (settings.replaces == WriterSettings::Replaces::TheDate) {
        for (const Field& stamp : WriterSettings::stamps()) {
            columns_.push_back(
                columnFor(stamp.name, phrase("A rerun finds the rows to replace by `batch_job` and `business_date`. "
                                             "Add both to the table, or choose another `mode`.")));
        }
        stamps_ = {settings.stampOf(context.scope).job, isoDate(context.scope.day.date)};
    }
    if (!context.dryRun) {
        std::vector<size_t> tableKey(key_.size());
        std::ranges::transform(key_, tableKey.begin(), [this](size_t field) { return columns_[field]; });
        inserter_ = connection.prepare({.table = table_, .columns = columns_, .stamps = stamps_, .key = tableKey});
    }
}

void TableLoader::create() {
    Schema fields = schema_;
    if (settings_.replaces == WriterSettings::Replaces::TheDate) {
        std::ranges::copy(WriterSettings::stamps(), std::back_inserter(fields));
    }
    std::vector<std::string> parts;
    for (const Field& field : fields) {
        parts.push_back(concat(quotedName(field.name), ' ', connection_.sqlType(field.type)));
    }
    if (!key_.empty()) {
        std::vector<std::string> names(key_.size());
        std::ranges::transform(key_, names.begin(), [this](size_t field) { return quotedName(schema_[field].name); });
        parts.push_back(concat("PRIMARY KEY (", joined(names), ')'));
    }
    connection_.execute(concat("CREATE TABLE ", table_.sqlName, " (", joined(parts), ')'), {});
    table_ = connection_.describe(settings_.table.revealed(context_.scope));
}

size_t TableLoader::columnFor(const std::string& name, std::string_view advice) const {
    const std::optional<size_t> column = findField(table_.columns, name);
    if (!column || std::ranges::count(columns_, *column) > 0) {
        throw Fault(phrase("There is no column `%1` in %2, which has: %3. %4", name, settings_.name(context_.scope),
                           joined(fieldNames(table_.columns)), advice));
    }
    return *column;
}

std::string TableLoader::replacedRows() const {
    const auto stampColumn = [this](size_t stamp) {
        return quotedName(table_.columns[columns_[schema_.size() + stamp]].name);
    };
    return concat("FROM ", table_.sqlName,
                  stamps_.empty() ? "" : concat(" WHERE ", stampColumn(0), " = $1 AND ", stampColumn(1), " = $2"));
}

bool TableLoader::isEmpty() {
    return connection_.execute(concat("SELECT 1 FROM ", table_.sqlName, " LIMIT 1"), {}).rows.empty();
}

int64_t TableLoader::countReplaced() {
    return wasAbsent_ ? 0
                      : std::stoll(connection_.execute("SELECT count(*) " + replacedRows(), stamps_).rows.at(0).at(0));
}

int64_t TableLoader::removeReplaced() {
    return context_.dryRun ? countReplaced() : connection_.execute("DELETE " + replacedRows(), stamps_).changed;
}

std::vector<Refusal> TableLoader::load(const TableView& table) {
    std::vector<Refusal> refusals;
    checkValues(table, refusals);
    Selection held;
    std::ranges::copy_if(table.rows, std::back_inserter(held),
                         [&](Row row) { return !std::ranges::binary_search(refusals, row, {}, &Refusal::row); });
    if (inserter_ && !held.empty()) {
        insertOrSplit({.columns = table.columns, .rows = held}, refusals);
        std::ranges::sort(refusals, {}, &Refusal::row);
    }
    return refusals;
}

void TableLoader::checkValues(const TableView& table, std::vector<Refusal>& refusals) const {
    for (size_t field = 0; field < schema_.size(); ++field) {
        const Column& column = *table.columns[field];
        const Capacity capacity = columns_.empty() ? Capacity{} : table_.capacities[columns_[field]];
        const bool isKey = std::ranges::count(key_, field) > 0;
        const bool holdsEvery = capacity.holdsEvery(column.type());
        const auto refuse = [&](Row row, std::string_view why) {
            const std::string& name = schema_[field].name;
            refusals.push_back(
                {.row = row,
                 .reason = {.cause = SkipCause::Refused, .column = name, .text = concat(name, ' ', why, '.')}});
        };
        for (const Row row : isKey || !holdsEvery ? table.rows : Rows()) {
            if (column.isNull(row) && isKey) {
                refuse(row, phrase("is empty, so a rerun could not find this row by its `key`"));
            } else if (const auto why =
                           holdsEvery || column.isNull(row) ? std::nullopt : capacity.whyNotHeld(column, row)) {
                refuse(row, concat('"', excerpt(valueText(column, row)), "\" ", *why));
            }
        }
    }
    std::ranges::stable_sort(refusals, {}, &Refusal::row);
    refusals.erase(std::ranges::unique(refusals, {}, &Refusal::row).begin(), refusals.end());
}

/// A database says that some row of a statement is bad, but not which.
void TableLoader::insertOrSplit(const TableView& table, std::vector<Refusal>& refusals) {
    context_.stop->throwIfRaised();
    connection_.execute("SAVEPOINT batchdesk", {});
    const std::optional<std::string> reason = inserter_->insert(table);
    if (reason) {
        connection_.execute("ROLLBACK TO batchdesk", {});
    }
    connection_.execute("RELEASE batchdesk", {});
    if (reason && table.rows.size() == 1) {
        refusals.push_back(
            {.row = table.rows.front(),
             .reason = {.cause = SkipCause::Refused,
                        .text = phrase("The database refused the row: %1.", secrets::conceal(*reason))}});
    } else if (reason) {
        insertOrSplit({.columns = table.columns, .rows = table.rows.first(table.rows.size() / 2)}, refusals);
        insertOrSplit({.columns = table.columns, .rows = table.rows.subspan(table.rows.size() / 2)}, refusals);
    }
}

} // namespace batchdesk::database
