#include "engine/data/format_value.h"
#include "engine/data/plain_values.h"
#include "engine/readers/columns/conventions.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

constexpr Type integer{.kind = TypeKind::Integer};
constexpr Type money{.kind = TypeKind::Decimal, .scale = 2};
constexpr Type weight{.kind = TypeKind::Decimal, .scale = 3};
constexpr Type real{.kind = TypeKind::Float};
constexpr Type date{.kind = TypeKind::Date};
constexpr Type dateTime{.kind = TypeKind::DateTime};

/// The value as it would be written, or "!" and what is wrong with it.
std::string reread(std::string_view text, Type type, const Spelling& spelling) {
    Column column(type);
    column.reset(1);
    const ValueProblem problem = readValue(text, spelling, column, 0);
    return problem == ValueProblem::None ? valueText(column, 0) : concat('!', describe(problem, type, spelling));
}

/// The first of a column's cells, once its conventions have been settled from all of them.
std::string firstOf(const std::vector<std::string>& cells, Type type, LikelyMark likely = LikelyMark::Point) {
    std::vector<ColumnSpec> columns(1);
    columns[0].field.type = type;
    Conventions conventions(columns);
    for (const std::string& cell : cells) {
        conventions.observe(0, cell);
    }
    conventions.settle(std::nullopt, likely);
    return reread(cells.front(), type, columns[0].spelling);
}

std::string inFormat(std::string_view text, Type type, std::initializer_list<std::string_view> patterns) {
    return reread(text, type, {.dates = {.formats = {patterns.begin(), patterns.end()}}});
}

template <DateOrder Order>
int countFastDatesThatAgree(Dice& dice) {
    const Spelling spelling{
        .dates = {.order = Order == DateOrder::YearFirst ? DateOrder::DayFirst : Order, .isSure = true}};
    plain::DateReader<Order> reader("-./");
    int agreed = 0;
    for (int i = 0; i < 30'000; ++i) {
        const std::string iso = isoDate(dateFromDayNumber(19'750 + static_cast<int64_t>(dice.below(90))));
        const std::string between = dice.oneOf({"-", ".", "/"});
        const std::array parts = {iso.substr(0, 4), iso.substr(5, 2), iso.substr(8)};
        constexpr std::array<size_t, 3> at =
            std::array<std::array<size_t, 3>, 3>{{{0, 1, 2}, {2, 1, 0}, {1, 2, 0}}}[static_cast<size_t>(Order)];
        std::string text = concat(parts[at[0]], between, parts[at[1]], between, parts[at[2]]);
        if (dice.oneIn(2)) {
            text[dice.below(text.size())] = dice.oneIn(3) ? static_cast<char>(dice.bits()) : "0139.-:/"[dice.below(8)];
        }
        if (int64_t days = 0; reader.read(text, days)) {
            agreed += isoDate(dateFromDayNumber(days)) == reread(text, date, spelling) ? 1 : -100'000;
        }
    }
    return agreed;
}

} // namespace

class SpellingTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbersAsPeopleWriteThem() {
        const std::vector<std::tuple<Type, const char*, const char*>> examples = {
            {money, "1,234.50", "1234.50"},
            {money, "1.234,50", "1234.50"},
            {money, "1 234,50", "1234.50"},
            {money, "1\u202F234\u202F567,5", "1234567.50"},
            {money, "1'234.50", "1234.50"},
            {money, "12,34,567.5", "1234567.50"},
            {integer, "₩12,000", "12000"},
            {integer, "\\12,000", "12000"},
            {integer, "12,000원", "12000"},
            {money, "$5", "5.00"},
            {money, "-12,5 €", "-12.50"},
            {money, "CHF 1’234.50", "1234.50"},
            {money, "R$ 5", "5.00"},
            {money, "(12.50)", "-12.50"},
            {money, "($12.50)", "-12.50"},
            {money, "$ (12.50)", "-12.50"},
            {money, "$-1", "-1.00"},
            {money, "12.50-", "-12.50"},
            {money, "\u22123", "-3.00"},
            {money, ",5", "0.50"},
            {integer, "+7", "7"},
            {money, "－１２，５", "-12.50"},
            {integer, "007", "7"},
            {integer, "12.0", "12"},
            {integer, ".0", "0"},
            {integer, "1.234.567", "1234567"},
            {money, "1.2005E+03", "1200.50"},
            {money, "1,2005E+03", "1200.50"},
            {weight, "5e-3", "0.005"},
            {integer, "9.9E+10", "99000000000"},
            {real, "1.23E+11", "123000000000"},
            {real, "1.234,5", "1234.5"},
            {weight, "1.239", "1.239"},
            {integer, "-9,223,372,036,854,775,808", "-9223372036854775808"}};
        for (const auto& [type, text, written] : examples) {
            COMPARE_TEXT(firstOf({text}, type), written);
        }
    }

    void readsDatesAsPeopleWriteThem() {
        for (const char* text :
             {"2024-03-15", "2024/3/15", "2024.03.15", "2024. 3. 15.", "2024년 3월 15일", "20240315", "15 Mar 2024",
              "15-MAR-2024", "March 15, 2024", "Friday, March 15, 2024", "15.03.2024", "15/03/2024", "3/15/2024"}) {
            COMPARE_TEXT(firstOf({text}, date), "2024-03-15");
            for (const char* midnight : {" 0:00", "T00:00:00.000", " 12:00:00 AM", " 오전 12:00:00"}) {
                COMPARE_TEXT(firstOf({concat(text, midnight)}, date), "2024-03-15");
            }
            for (const char* evening : {" 21:05", "T21:05:00", " 9:05 PM", ", 9:05:00\u202Fpm", " 오후 9:05"}) {
                COMPARE_TEXT(firstOf({concat(text, evening)}, dateTime), "2024-03-15T21:05:00");
            }
        }
        COMPARE_TEXT(firstOf({"20240315210500"}, dateTime), "2024-03-15T21:05:00");
        COMPARE_TEXT(firstOf({"03/03/2024"}, date), "2024-03-03");
    }

    void saysWhatWouldSettleTheRest() {
        const std::vector<std::tuple<Type, const char*, const char*>> examples = {
            {money, "1.239", "raise `scale`"},
            {integer, "12.000", "`decimal_mark`"},
            {integer, "12.5", "!is not a whole number"},
            {integer, "1.23E+11", "`type = \"float\"`"},
            {money, "1E-3", "raise `scale`"},
            {money, "1,23,4", "!is not a number"},
            {money, "1 2", "!is not a number"},
            {money, "1.2.3", "!is not a number"},
            {money, "(-5)", "!is not a number"},
            {money, "(5", "!is not a number"},
            {money, "-5-", "!is not a number"},
            {money, "5%", "!is not a number"},
            {money, "5 PCS", "!is not a number"},
            {money, "5 CR", "!is not a number"},
            {money, "$5€", "!is not a number"},
            {money, "2024-03", "!is not a number"},
            {money, "1e", "!is not a number"},
            {date, "03/04/2024", "`format"},
            {date, "15/03/24", "two digits"},
            {date, "45366", "`format`"},
            {date, "31/02/2024", "!is not a day"},
            {date, "2024-03-15 09:30", "`type = \"datetime\"`"},
            {date, "Mar 2024", "!is not a date"},
            {date, "2024315", "!is not a date"},
            {dateTime, "2024-03-15T09:30:00Z", "time zone"},
            {dateTime, "2024-03-15 13:00 PM", "!is not a date"}};
        for (const auto& [type, text, problem] : examples) {
            VERIFY_HOLDS(firstOf({text}, type), problem);
        }
    }

    void otherValuesSettleATwoWayOne() {
        COMPARE_TEXT(firstOf({"1.239", "12,5"}, weight), "1239.000");
        COMPARE_TEXT(firstOf({"1,239", "12,5", "2,5", "3.5"}, weight), "1.239");
        COMPARE_TEXT(firstOf({"1.239", "0.500"}, weight, LikelyMark::Comma), "1.239");
        COMPARE_TEXT(firstOf({"04/03/2024", "15/03/2024"}, date), "2024-03-04");
        COMPARE_TEXT(firstOf({"04/03/2024", "03/15/2024"}, date), "2024-04-03");
        VERIFY_HOLDS(firstOf({"3.5", "12,5", "2,5"}, money), "decimal comma");
        VERIFY_HOLDS(firstOf({"1,239"}, weight, LikelyMark::Comma), "`decimal_mark`");
        VERIFY_HOLDS(firstOf({"1,239", "1,5", "1.5"}, weight), "`decimal_mark`");
        VERIFY_HOLDS(firstOf({"04/03/2024", "15/03/2024", "03/15/2024"}, date), "`format");
        VERIFY_HOLDS(firstOf({"03/17/2024", "15/03/2024", "16/03/2024"}, date), "month first");
    }

    void oneSlipDoesNotDivideAColumnByAThousand() {
        std::vector<std::string> cells(100, "12,000");
        cells.emplace_back("12,00");
        VERIFY_HOLDS(firstOf(cells, money), "`decimal_mark`");
        COMPARE_TEXT(firstOf(cells, money, LikelyMark::Comma), "12.00");
        VERIFY_HOLDS(firstOf({"1.230 €"}, money, LikelyMark::Either), "`decimal_mark`");
        COMPARE_TEXT(firstOf({"1.230"}, weight, LikelyMark::Either), "1.230");
    }

    void aFormatIsFollowedToTheLetter() {
        COMPARE_TEXT(inFormat("4/3/2024", date, {"dd/MM/yyyy"}), "2024-03-04");
        COMPARE_TEXT(inFormat("680315", date, {"yyMMdd"}), "2068-03-15");
        COMPARE_TEXT(inFormat("15-Mar-69", date, {"yyMMdd", "dd-MMM-yy"}), "1969-03-15");
        COMPARE_TEXT(inFormat("04/03/2024 9:30", dateTime, {"dd/MM/yyyy"}), "2024-03-04T09:30:00");
        COMPARE_TEXT(inFormat("2024-03-15T09:30:00.25Z", dateTime, {"yyyy-MM-dd'T'HH:mm:ss'Z'"}),
                     "2024-03-15T09:30:00.25");
        COMPARE_TEXT(inFormat("20240315093000250", dateTime, {"yyyyMMddHHmmssSSS"}), "2024-03-15T09:30:00.25");
        VERIFY_HOLDS(inFormat("2024-03-15", date, {"dd/MM/yyyy"}), "does not have the column's `format`");
        VERIFY_HOLDS(inFormat("04/03/2024", date, {"dd/MM/yyyy", "MM/dd/yyyy"}), "a different date");
        VERIFY_HOLDS(DateFormat("dd/mm/yyyy").flaw(), "minutes");
    }

    void impliedDecimalsHaveNoMark() {
        const Spelling implied{.numbers = {.isImplied = true}};
        COMPARE_TEXT(reread("000005-", money, implied), "-0.05");
        COMPARE_TEXT(reread("999999999999999999", money, implied), "9999999999999999.99");
        VERIFY_HOLDS(reread("100.50", money, implied), "`implied`");
    }

    void theFastDateReadersAgreeWithTheFullOne() {
        Dice dice(1);
        QVERIFY(countFastDatesThatAgree<DateOrder::YearFirst>(dice) > 15'000);
        QVERIFY(countFastDatesThatAgree<DateOrder::DayFirst>(dice) > 15'000);
        QVERIFY(countFastDatesThatAgree<DateOrder::MonthFirst>(dice) > 15'000);
    }

    void anyAmountSurvivesAnySpelling() {
        Dice dice(2);
        for (int i = 0; i < 20'000; ++i) {
            Column column(money);
            column.append((static_cast<int64_t>(dice.bits()) >> dice.below(64)) % powersOfTen[decimalDigits]);
            const std::string plain = valueText(column, 0);
            const char mark = dice.oneIn(2) ? '.' : ',';
            const std::string separator = dice.oneOf({"", " ", "'", "\u00A0", mark == '.' ? "," : "."});
            std::string text = plain.substr(plain.starts_with('-') ? 1 : 0);
            text[text.size() - 3] = mark;
            for (size_t at = text.size() - 3; at > 3;) {
                text.insert(at -= 3, separator);
            }
            text = dice.oneIn(2) ? concat(dice.oneOf({"", "$", "EUR "}), text) : concat(text, dice.oneOf({" €", "원"}));
            const std::array negatives = {concat('-', text), concat(text, '-'), concat('(', text, ')')};
            COMPARE_TEXT(firstOf({plain.starts_with('-') ? negatives.at(dice.below(3)) : text}, money), plain);
        }
    }
};

QTEST_GUILESS_MAIN(SpellingTest)
#include "spelling_test.moc"
