#include "engine/readers/database_reader.h"

#include "engine/database/address.h"
#include "engine/readers/columns/column_rules.h"
#include "engine/readers/row_reader.h"
#include "engine/system/phrase.h"

#include <deque>
#include <numeric>

namespace batchdesk {
namespace {

using namespace database;

struct Settings {
    Address address;
    std::string query;
    Params params;
    std::vector<ColumnSpec> columns;
};

/// The narrowest type that holds the values of both.
Type widerOf(Type a, Type b) {
    if (a.kind == TypeKind::Text || b.kind == TypeKind::Text) {
        return {};
    }
    if (a.kind == TypeKind::Float || b.kind == TypeKind::Float) {
        return {.kind = TypeKind::Float};
    }
    return a.scale > b.scale ? a : b;
}

class QuerySource final : public RowSource {
public:
    QuerySource(const Settings& settings, const RunContext& context)
        : connection_(settings.address.connect(context.root, context.scope, Access::Read, *context.stop)),
          cursor_(connection_->openCursor(settings.query, {.scope = context.scope, .params = settings.params},
                                          context.step.writesDatabase && !context.dryRun)),
          columns_(settings.columns) {
        Schema given;
        for (const Cursor::Heading& heading : cursor_->headings()) {
            if (std::ranges::count(given, heading.name, &Field::name) > 0) {
                throw Fault(
                    phrase("The query has two columns named `%1`. Give one another name with `as`.", heading.name));
            }
            given.push_back({.name = heading.name, .type = {}});
        }
        if (columns_.empty()) {
            settleColumns();
        }
        for (ColumnSpec& column : columns_) {
            std::optional<size_t>& position = positions_.emplace_back();
            for (const std::string& name : column.namesInInput()) {
                position = position ? position : findField(given, name);
            }
            if (!position && !column.mayBeAbsent) {
                throw Fault(phrase("The query has no column %1. %2", column.quotedNames(),
                                   suggestion(column.namesInInput().front(), fieldNames(given))));
            }
            column.required &= position.has_value();
            if (position && !settings.columns.empty()) {
                cursor_->expect(*position, column.field.type);
            }
        }
    }

    [[nodiscard]] std::vector<ColumnSpec> columns() const override { return columns_; }

    bool next(Cells& cells) override {
        if (!sample_.empty()) {
            given_ = std::move(sample_.front());
            sample_.pop_front();
        } else if (!cursor_->next(given_)) {
            return false;
        }
        cells.resize(positions_.size());
        std::ranges::transform(positions_, cells.begin(), [this](std::optional<size_t> position) {
            return position ? given_[*position] : std::nullopt;
        });
        return true;
    }

private:
    /// A type that the database does not declare is settled from the first rows. A later value that contradicts it
    /// is skipped.
    void settleColumns() {
        constexpr size_t sampledRows = 1000;
        constexpr size_t sampledBytes = size_t{4} << 20;
        const std::vector<Cursor::Heading>& headings = cursor_->headings();
        std::vector<std::optional<Type>> seen(headings.size());
        // In a union, SQLite declares the first part's type, which would turn the text 007 of another part into 7.
        FieldSet hasDigitsAsText(headings.size());
        while (sample_.size() < sampledRows && arena_.size() < sampledBytes && cursor_->next(given_)) {
            Cells& kept = sample_.emplace_back(given_);
            for (size_t column = 0; column < kept.size(); ++column) {
                if (std::optional<std::string_view>& cell = kept[column]) {
                    cell = arena_.keep(*cell);
                    const Type type = cursor_->typeOfValue(column);
                    seen[column] = widerOf(seen[column].value_or(type), type);
                    hasDigitsAsText[column] = hasDigitsAsText[column] || (type == Type{} && cell->starts_with('0'));
                }
            }
        }
        for (size_t column = 0; column < headings.size(); ++column) {
            // With no rows at all, a number suits most of what a job may do with the column.
            const Type unseen = sample_.empty() ? Type{.kind = TypeKind::Float} : Type{};
            const Type type = headings[column].type.value_or(seen[column].value_or(unseen));
            columns_.push_back({.field = {.name = headings[column].name,
                                          .type = type.isExactNumber() && hasDigitsAsText[column] ? Type{} : type}});
        }
    }

    std::unique_ptr<Connection> connection_;
    std::unique_ptr<Cursor> cursor_;
    std::vector<ColumnSpec> columns_;
    /// Of each column in the query.
    std::vector<std::optional<size_t>> positions_;
    std::deque<Cells> sample_;
    TextArena arena_;
    Cells given_;
};

ReaderPlan plan(const Options& options) {
    const Settings settings{.address = Address(options),
                            .query = options.text("query"),
                            .params = options.params(),
                            .columns = ColumnSpec::listOf(options)};
    return {.schema = settings.columns.empty() ? std::nullopt : std::optional(schemaOf(settings.columns)),
            .open =
                [settings](const RunContext& context) {
                    if (context.staysOnThisMachine && settings.address.isServer(context.scope)) {
                        throw Fault(phrase("A preview connects to no server. A dry run reads this query."));
                    }
                    return makeRowReader(std::make_unique<QuerySource>(settings, context), "query", context);
                },
            .rules = planRules(options, settings.columns),
            .query = settings.query};
}

} // namespace

Kind<ReaderPlan> databaseReaderKind() {
    return {.name = "database",
            .title = "Database query",
            .help = "Reads the rows of a query from SQLite or PostgreSQL, some at a time.",
            .options = Address::options(
                {{.name = "query",
                  .help = "One statement that only reads. :date, :job, :run_id and :PARAM are bound.",
                  .required = true,
                  .look = {.label = "Query",
                           .meaning = Meaning::Passage,
                           .example = "select * from orders where day = :date"}},
                 {.name = "columns",
                  .type = OptionType::TableList,
                  .help = "The columns to read. Without it, all of the query's, with the database's types.",
                  .keys = ColumnSpec::optionsByName,
                  .look = {.label = "Columns", .meaning = Meaning::Columns}}}),
            .plan = plan};
}

} // namespace batchdesk
