#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/data/plain_values.h"
#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"

#include <QStringDecoder>

#include <bit>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

constexpr Type integer{.kind = TypeKind::Integer};
constexpr Type money{.kind = TypeKind::Decimal, .scale = 2};
constexpr Type real{.kind = TypeKind::Float};
constexpr Type date{.kind = TypeKind::Date};
constexpr Type dateTime{.kind = TypeKind::DateTime};
constexpr Type boolean{.kind = TypeKind::Boolean};

/// The value as it would be written, or "!" and what is wrong with it.
std::string reread(std::string_view text, Type type) {
    Column column(type);
    column.reset(1);
    const ValueProblem problem = parseValue(text, column, 0);
    return problem == ValueProblem::None ? valueText(column, 0) : concat('!', describe(problem, type));
}

template <class T>
std::string spell(T value, Type type) {
    Column column(type);
    column.append(value);
    return valueText(column, 0);
}

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWrites() {
        const std::vector<std::tuple<Type, const char*, const char*>> examples = {
            {integer, "007", "7"},
            {integer, "+7", "7"},
            {integer, "-0", "0"},
            {integer, "9223372036854775807", "9223372036854775807"},
            {integer, "-9223372036854775808", "-9223372036854775808"},
            {money, "12", "12.00"},
            {money, "-.5", "-0.50"},
            {money, "0.05", "0.05"},
            {money, "1.2300", "1.23"},
            {money, "9999999999999999.99", "9999999999999999.99"},
            {{.kind = TypeKind::Decimal, .scale = 18}, "0.000000000000000001", "0.000000000000000001"},
            {real, "1e5", "100000"},
            {real, "-0.0", "0"},
            {real, "0.1", "0.1"},
            {real, "1.5E+300", "1.5e+300"},
            {date, "2024-02-29", "2024-02-29"},
            {date, "19691231", "1969-12-31"},
            {dateTime, "2024-03-15 09:30", "2024-03-15T09:30:00"},
            {dateTime, "1969-12-31T23:59:59.250", "1969-12-31T23:59:59.25"},
            {dateTime, "2024-03-15", "2024-03-15T00:00:00"},
            {boolean, "TRUE", "true"},
            {boolean, "n", "false"}};
        for (const auto& [type, text, written] : examples) {
            COMPARE_TEXT(reread(text, type), written);
        }
    }

    void neverRoundsOrGuesses() {
        const std::vector<std::tuple<Type, const char*, const char*>> examples = {
            {integer, "9223372036854775808", "!is out of range"},
            {integer, "12.5", "!is not a whole number"},
            {integer, "--1", "!is not a whole number"},
            {integer, "+-1", "!is not a whole number"},
            {integer, "-", "!is not a whole number"},
            {money, "1.239", "!has more than 2 decimal places"},
            {money, "10000000000000000", "!has more than 16 digits"},
            {money, "1,5", "!is not a number"},
            {money, ".", "!is not a number"},
            {money, "1.23E+11", "!is not a number"},
            {real, "nan", "!is not a number"},
            {real, "-inf", "!is not a number"},
            {real, "0x10", "!is not a number"},
            {real, "1e999", "!is out of range"},
            {date, "2023-02-29", "!is not a day"},
            {date, "0000-01-01", "!is not a day"},
            {date, "03/04/2024", "!is not a date"},
            {date, "2024-0315", "!is not a date"},
            {dateTime, "2024-03-15T24:00:00", "!is not a date and time"},
            {dateTime, "2024-03-15T09:30:00+09:00", "!has a time zone"},
            {dateTime, "2024-03-15T09:30:00.0000001", "!is finer"},
            {boolean, "2", "!is not true or false"}};
        for (const auto& [type, text, problem] : examples) {
            VERIFY_HOLDS(reread(text, type), problem);
        }
    }

    void everyValueSurvivesBeingWrittenAndRead() {
        Dice dice(1);
        for (int i = 0; i < 20'000; ++i) {
            const int64_t number = static_cast<int64_t>(dice.bits()) >> dice.below(64);
            const Type decimal{.kind = TypeKind::Decimal, .scale = static_cast<int>(dice.below(19))};
            const auto fraction = std::bit_cast<double>(dice.bits() & ~(uint64_t{1} << 52));
            COMPARE_TEXT(spell(number, integer), std::to_string(number));
            for (const auto& [type, text] :
                 {std::pair(decimal, spell(number % powersOfTen[18], decimal)),
                  std::pair(real, spell(fraction + 0.0, real)), std::pair(date, spell(number % 700'000, date)),
                  std::pair(dateTime, spell(number % (700'000 * microsecondsPerDay), dateTime))}) {
                COMPARE_TEXT(reread(text, type), text);
            }
        }
    }

    void writesWideNumbers() {
        const Type wide{.kind = TypeKind::Decimal, .scale = 2, .wide = true};
        COMPARE_TEXT(spell(absl::Int128Min(), wide), "-1701411834604692317316873037158841057.28");
        COMPARE_TEXT(spell(Wide(powersOfTen[18]) * 10, wide), "100000000000000000.00");
    }

    void theFastReadersAgreeWithTheFullOnes() {
        Dice dice(2);
        plain::DateReader<DateOrder::YearFirst> dates("-");
        int accepted = 0;
        for (int i = 0; i < 300'000; ++i) {
            const Type decimal{.kind = TypeKind::Decimal,
                               .scale = static_cast<int>(dice.below(dice.oneIn(4) ? 19 : 4))};
            const Type type = std::array{integer, decimal, date}[dice.below(3)];
            std::string text = dice.several(1, {"-"});
            text += dice.several(14, {"0", "1", "5", "9"});
            text += dice.several(1, {"."});
            text += dice.several(4, {"0", "7"});
            if (type == date) {
                text = spell(static_cast<int64_t>(dice.below(70)) + 19'750, date);
            }
            if (!text.empty() && dice.oneIn(2)) {
                text[dice.below(text.size())] =
                    dice.oneIn(2) ? static_cast<char>(dice.bits()) : "039.-:/"[dice.below(7)];
            }
            const std::string padded = text + ",-9.9999";
            const std::string_view field(padded.data(), text.size());
            int64_t value = 0;
            const bool plainNumber =
                type == integer ? plain::readInteger(field, value) : plain::readDecimal(field, type.scale, '.', value);
            if (type == date ? dates.read(field, value) : plainNumber) {
                ++accepted;
                QVERIFY2(spell(value, type) == reread(text, type), text.c_str());
            }
        }
        QVERIFY(accepted > 100'000);
    }

    void checksUtf8LikeQt() {
        forEachSimdTarget([](const char* target) {
            Dice dice(3);
            for (int i = 0; i < 400; ++i) {
                std::string text;
                const size_t gap = 1 + dice.below(300);
                for (const size_t size = dice.below(30'000); text.size() < size;) {
                    text += std::string(dice.below(gap), 'a');
                    text += dice.oneOf({"é", "김", "😀"});
                }
                if (!text.empty() && dice.oneIn(2)) {
                    // Often at the edge of the pieces that are checked apart.
                    const size_t place = dice.below(text.size());
                    text[dice.oneIn(2) ? place : std::min(place | 63, text.size() - 1)] =
                        "a\x80\xEA\xFF"[dice.below(4)];
                }
                QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
                QVERIFY2(isValidUtf8(text) == (QString(decoder(text)).toStdString() == text), target);
            }
        });
    }

    void showsAnyBytesOnOneSafeLine() {
        COMPARE_TEXT(printable("김\t\x1b[2J\r\n\xFF\xC2\x9B"), "김\t\\x1B[2J\\r\\n\\xFF\\xC2\\x9B");
        COMPARE_TEXT(excerpt("김민준", 4), "김…");
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
