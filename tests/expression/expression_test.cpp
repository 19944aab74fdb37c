#include "engine/data/format_value.h"
#include "engine/database/sqlite.h"
#include "engine/expression/binder.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

struct Table {
    Schema schema;
    std::vector<Column> columns;
    TextArena arena;
    Selection rows;
};

/// A value for each row: "null", "fails: …", or its text in brackets. Or else the complaint about the expression.
std::vector<std::string> evaluate(const std::string& text, Table& table) {
    try {
        const Params params = {{"rate", "1.1"}, {"since", "2024-03-01"}};
        const Formula formula = Binder(table.schema).bind(parseExpression({.text = text, .place = {}}, params));
        const Scope scope{.day = {.job = "daily", .date = march15}, .runId = 7};
        Frame frame(table.columns, table.rows.size(), scope, table.arena);
        const Column& result = formula(frame, table.rows);
        std::vector<std::string> values;
        for (const Row row : table.rows) {
            values.push_back(result.isNull(row) ? "null" : concat('[', valueText(result, row), ']'));
        }
        for (const Failure& failure : frame.failures) {
            values[failure.row] = "fails: " + failure.text;
        }
        return values;
    } catch (const OptionError& error) {
        return {error.what()};
    }
}

std::string valueOf(const std::string& text) {
    Table table{.schema = {{.name = "name", .type = {}}, {.name = "zero", .type = {.kind = TypeKind::Integer}}},
                .columns = {},
                .arena = {},
                .rows = {0}};
    table.columns.emplace_back(table.schema[0].type).append(std::string_view("Zoë 김"));
    table.columns.emplace_back(table.schema[1].type).append(int64_t{0});
    return evaluate(text, table).front();
}

/// Random expressions that mean the same here and in SQLite, over the integers i and j and the texts s and t.
class Inventor {
public:
    explicit Inventor(uint64_t seed) : dice_(seed) {}

    std::string integer(int depth) {
        const auto inner = [&] { return integer(depth - 1); };
        switch (depth == 0 ? 0 : dice_.below(11)) {
        case 1: return in("(", {inner(), dice_.oneOf({" + ", " - ", " * ", " / ", " % "}), inner(), ")"});
        case 2:
            return in("(", {inner(), dice_.oneOf({" + ", " * ", " - "}), inner(), dice_.oneOf({" - ", " * ", " / "}),
                            inner(), ")"});
        case 3: return in(dice_.oneOf({"abs(", "-(", "sign("}), {inner(), ")"});
        case 4: return in("length(", {text(depth - 1), ")"});
        case 5: return in("instr(", {text(depth - 1), ", ", text(depth - 1), ")"});
        case 6: return in(dice_.oneOf({"coalesce(", "nullif(", "ifnull("}), {inner(), ", ", inner(), ")"});
        case 7:
            return in("case when ",
                      {condition(depth - 1), " then ", inner(), dice_.oneIn(2) ? " else " + inner() : "", " end"});
        case 8:
            return in("case ",
                      {inner(), " when ", inner(), " then ", inner(), " when ", inner(), " then ", inner(), " end"});
        case 9: return in("cast(", {condition(depth - 1), " as integer)"});
        default: return dice_.oneOf({"i", "j", "i", "j", "0", "1", "2", "3", "7", "(-2)", "cast(null as integer)"});
        }
    }

    std::string text(int depth) {
        const auto inner = [&] { return text(depth - 1); };
        // SQLite takes positions as 32 bits.
        const auto small = [&] { return in("(", {integer(depth - 1), " % 9)"}); };
        switch (depth == 0 ? 0 : dice_.below(10)) {
        case 1: return in("(", {inner(), " || ", dice_.oneIn(3) ? integer(depth - 1) : inner(), ")"});
        case 2: return in(dice_.oneOf({"upper(", "lower(", "trim(", "ltrim(", "rtrim("}), {inner(), ")"});
        case 3:
            return in(dice_.oneOf({"trim(", "ltrim(", "rtrim(", "coalesce(", "nullif("}),
                      {inner(), ", ", inner(), ")"});
        case 4: return in("substr(", {inner(), ", ", small(), dice_.oneIn(3) ? "" : ", " + small(), ")"});
        // With nothing to look for, SQLite passes over a null replacement.
        case 5: return in("replace(", {inner(), ", ", inner(), ", coalesce(", inner(), ", 'x'))"});
        case 6: return in("iif(", {condition(depth - 1), ", ", inner(), ", ", inner(), ")"});
        case 7: return in("cast(", {integer(depth - 1), " as text)"});
        default:
            return dice_.oneIn(2) ? dice_.oneOf({"s", "t"})
                                  : in("'", {dice_.several(3, {"a", "B", "%", "_", " ", "''"}), "'"});
        }
    }

    std::string condition(int depth) {
        const bool ofText = dice_.oneIn(2);
        const auto value = [&] { return ofText ? text(std::max(depth - 1, 0)) : integer(std::max(depth - 1, 0)); };
        const std::string maybeNot = dice_.oneIn(3) ? " not" : "";
        switch (depth == 0 ? 0 : dice_.below(8)) {
        case 1:
            return in("(", {condition(depth - 1), dice_.oneOf({" and ", " or "}), condition(depth - 1),
                            dice_.oneOf({" and ", " or not "}), condition(depth - 1), ")"});
        case 2: return in("(", {value(), " is", maybeNot, " null)"});
        case 3:
            return in("(", {value(), maybeNot, " in (", value(), ", ", value(), dice_.oneIn(4) ? ", null" : "", "))"});
        case 4: return in("(", {value(), maybeNot, " between ", value(), " and ", value(), ")"});
        case 5: return in("(", {text(depth - 1), maybeNot, " like ", text(depth - 1), ")"});
        default:
            return in("(", {value(), dice_.oneOf({" = ", " <> ", " != ", " < ", " <= ", " > ", " >= "}), value(), ")"});
        }
    }

private:
    /// A braced list is worked out in order, so every compiler invents the same.
    static std::string in(const std::string& start, std::initializer_list<std::string> rest) {
        return start + joined(rest, "");
    }

    Dice dice_;
};

void fill(Table& table, sqlite::Database& database) {
    Dice dice(1);
    database.executeScript("PRAGMA case_sensitive_like = ON; CREATE TABLE r (i, j, s, t)");
    for (const Field& field : table.schema) {
        table.columns.emplace_back(field.type);
    }
    for (Row row = 0; row < 40; ++row) {
        std::vector<std::string> values;
        for (Column& column : table.columns) {
            if (dice.oneIn(6)) {
                column.appendNull();
                values.emplace_back("null");
            } else if (column.type().kind == TypeKind::Integer) {
                column.append(static_cast<int64_t>(dice.below(17)) - 8);
                values.push_back(valueText(column, row));
            } else {
                column.append(table.arena.keep(dice.several(5, {"a", "a", "B", "b", " ", "%", "_", "1"})));
                values.push_back(concat('\'', valueText(column, row), '\''));
            }
        }
        database.execute(concat("INSERT INTO r VALUES (", joined(values), ')'));
        table.rows.push_back(row);
    }
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSqlite() {
        const Type integer{.kind = TypeKind::Integer};
        Table table{
            .schema = {{"i", integer}, {"j", integer}, {"s", {}}, {"t", {}}}, .columns = {}, .arena = {}, .rows = {}};
        sqlite::Database database(":memory:");
        fill(table, database);
        int64_t compared = 0;
        const int seeds = std::max(qEnvironmentVariableIntValue("BATCHDESK_SEEDS"), 3000);
        for (int seed = 0; seed < seeds; ++seed) {
            Inventor inventor(static_cast<uint64_t>(seed));
            const std::string text =
                seed % 2 == 0 ? inventor.integer(1 + (seed % 7 / 2)) : inventor.text(1 + (seed % 7 / 2));
            const std::vector<std::string> ours = evaluate(text, table);
            std::vector<std::string> theirs;
            database.forEachRow(concat("SELECT coalesce('[' || (", text, ") || ']', 'null') FROM r"),
                                [&](const sqlite::Row& row) { theirs.push_back(row.text(0)); });
            QVERIFY2(ours.size() == theirs.size(), ours.front().c_str());
            for (size_t row = 0; row < ours.size(); ++row) {
                if (!ours[row].ends_with("it divides by zero.") && !ours[row].ends_with("too large.")) {
                    COMPARE_TEXT(concat(text, " in row ", row, " is ", ours[row]),
                                 concat(text, " in row ", row, " is ", theirs[row]));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > int64_t{seeds} * 30);
    }

    void values_data() {
        QTest::addColumn<std::string>("expected");
        const auto row = [](const char* expression, const char* expected) {
            QTest::newRow(expression) << std::string(expected);
        };
        row("0.1 + 0.2", "[0.3]");
        row("1.50 * 2.5 - 1", "[2.750]");
        row("2 / 3.00", "[0.666667]");
        row("-7 / 2", "[-3]");
        row("round(2.345, 2) || round(-2.345, 2) || ' ' || round(2.5) || round(-0.4)", "[2.35-2.35 30]");
        row("round(1250, -2) || ' ' || round(1.5, 3)", "[1300 1.500]");
        row("round(4999996 / 1000000000.0, 2)", "[0.00]");
        row("floor(-1.5) || ceil(-1.5) || trunc(-1.59, 1) || ceil(1.01)", "[-2-1-1.52]");
        row("9999999999999999.99 * 100.00", "[999999999999999999.0000]");
        row("9999999999999999.99 > 1.000001", "[true]");
        row("10.00 * :rate", "[11.000]");
        row("round(1.005e0, 2) || ' ' || cast(-1.005e0 as decimal) || ' ' || trunc(0.29e0, 2) || ' ' || floor(-0.5e0) "
            "|| round(2.4e0)",
            "[1.01 -1.01 0.29 -12]");
        row("-1e0 * 0", "[0]");
        row("sqrt(16) + power(2, 10)", "[1028]");
        row("9223372036854775807 + 1",
            "fails: `9223372036854775807 + 1` cannot be worked out: the number is too large.");
        row("4000000000 * 4000000000", "too large");
        row("1.5 / zero", "it divides by zero");
        row("5 % zero", "it divides by zero");
        row("sqrt(-1)", "not a number");
        row("case when zero = 0 then 0 else 1 / zero end", "[0]");
        row("zero <> 0 and 1 / zero > 1", "[false]");
        row("coalesce(1, 1 / zero)", "[1]");
        row("least(3, null, 2.5) || greatest('a', 'b', null)", "[2.5b]");
        row("upper(name) || lower('ÀΣ') || upper('straße')", "[ZOË 김àςSTRASSE]");
        row("length(name) || substr(name, 3, 3) || right(name, 1) || instr(name, '김')", "[5ë 김김5]");
        row("name like 'Zo_ _' and name ilike 'zoË%' and not name like 'zo%'", "[true]");
        row("'5%' like '5!%' escape '!' and '55' not like '5!%' escape '!'", "[true]");
        row("lpad(42, 5, '0') || rpad('long', 2) || concat('a', null, 1)", "[00042longa1]");
        row("split_part('a-b-c', '-', 2) || regexp_replace('0 12-3', '\\D', '')", "[b0123]");
        row("lpad('a', 9999999999)", "over the limit of 16 MiB");
        row("cast('12.5' as decimal(10, 3)) + cast(2.5 as integer)", "[15.500]");
        row("cast(name as integer)", "\"Zoë 김\" is not a whole number");
        row(":date + 17 || ' ' || :date - date '2023-03-15' || ' ' || :job || :run_id", "[2024-04-01 366 daily7]");
        row(":date > :since and :date in ('2024-03-15') and :date < '2024-03-15 00:01'", "[true]");
        row("year(:date) || extract(month from :date) || weekday(:date) || hour('2024-03-15 09:30')", "[2024359]");
        row("add_months('2024-01-31', 1) || last_day(:date) || format_date(:date, ' dd.MM.yy')",
            "[2024-02-292024-03-31 15.03.24]");
        row(":date + 3000000", "outside the years");
        row("1 -- a comment\n + 1", "[2]");

        row("naem = 'a'", "There is no column `naem`. Did you mean `name`?\n    naem = 'a'\n    ^");
        row("'ë' || name > 5", "text and integer do not go together. Give the column a `type`, put the value in "
                               "'quotes', or use cast(… as TYPE).\n    'ë' || name > 5\n                ^");
        row("1 +\n  uper(name)", "Did you mean `upper`?\n      uper(name)\n      ^");
        row("name = \"PAID\"", "Text goes in 'single quotes'");
        row("name = ‘PAID’", "Use straight quotes");
        row("zero > 'abc'", "'abc' is not a whole number");
        row(":date > '2024-02-30'", "is not a day of the calendar");
        row("name + 1", "needs a number, but is given text");
        row("zero and true", "needs a condition");
        row("substr(name)", "takes 2 or 3 values");
        row("round(1.5, zero)", "must be written out");
        row("sum(zero) > 1", "only in a writer's `select`");
        row(":rat", "Did you mean `rate`?");
        row("(1 + 2", "Expected `)`");
        row("1 < 2 < 3", "Expected an operator or the end");
        row("format_date(:date, 'yyyy-mm-dd')", "mm (minutes)");
    }
    void values() {
        QFETCH(const std::string, expected);
        VERIFY_HOLDS(valueOf(QTest::currentDataTag()), expected);
    }

    void sizesPastTheLimitsAreRefusedAndThoseWithinAreNotRepeatedWork() {
        VERIFY_HOLDS(valueOf(std::string(100'000, '(')), "more than 100 levels");
        VERIFY_HOLDS(valueOf(QString("1 + ").repeated(100'000).toStdString() + '1'), "1,000 operators");
        COMPARE_TEXT(valueOf(QString("1 + ").repeated(999).toStdString() + '1'), "[1000]");
        COMPARE_TEXT(valueOf((QString("nullif(round(").repeated(45) + "zero" + QString(" / 1.0, 1), 5)").repeated(45))
                                 .toStdString()),
                     "[0.0]");
        COMPARE_TEXT(valueOf(("rpad('', 3000, 'a') like '" + QString("%a").repeated(50) + "b'").toStdString()),
                     "[false]");
    }
};

QTEST_GUILESS_MAIN(ExpressionTest)
#include "expression_test.moc"
