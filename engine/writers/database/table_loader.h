#pragma once

#include "engine/writers/database/settings.h"

namespace batchdesk::database {

/// Puts rows into one table, and tells apart those that it refuses or could not hold exactly.
class TableLoader {
public:
    /// Makes the table if it is absent, unless this is a dry run. All of these outlive it.
    TableLoader(Connection& connection, const WriterSettings& settings, const Schema& schema,
                const RunContext& context);

    [[nodiscard]] bool wasAbsent() const { return wasAbsent_; }
    bool isEmpty();
    /// Of the rows that the mode replaces: how many there are, and taking them out.
    int64_t countReplaced();
    int64_t removeReplaced();

    /// Returns the refusals in order. A dry run only checks the values.
    std::vector<Refusal> load(const TableView& table);

private:
    void create();
    [[nodiscard]] size_t columnFor(const std::string& name, std::string_view advice) const;
    [[nodiscard]] std::string replacedRows() const;
    void checkValues(const TableView& table, std::vector<Refusal>& refusals) const;
    void insertOrSplit(const TableView& table, std::vector<Refusal>& refusals);

    Connection& connection_;
    const WriterSettings& settings_;
    const Schema& schema_;
    const RunContext& context_;
    Table table_;
    bool wasAbsent_;
    /// Of the schema.
    std::vector<size_t> key_;
    /// Of the table: one for each of the schema's, and then the stamps.
    std::vector<size_t> columns_;
    std::vector<std::string> stamps_;
    /// Null in a dry run.
    std::unique_ptr<Inserter> inserter_;
};

} // namespace batchdesk::database
