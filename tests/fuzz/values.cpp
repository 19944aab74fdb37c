// Whatever is read must be read the same again from its plain spelling, and by the fast readers if they take it.

#include "engine/data/format_value.h"
#include "engine/data/plain_values.h"
#include "engine/data/spelling.h"

#include <cstdlib>

using namespace batchdesk;

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

Spelling spellingOf(uint8_t choice, std::string_view pattern) {
    Spelling spelling{
        .numbers = {.mark = (choice & 1) != 0 ? ',' : '.',
                    .trust = NumberStyle::Trust::Known,
                    .currency = "$",
                    .isImplied = (choice & 14) == 0},
        .dates = {.order = (choice & 2) != 0 ? DateOrder::DayFirst : DateOrder::MonthFirst, .isSure = true}};
    try {
        if (DateFormat format(pattern); format.flaw().empty()) {
            spelling.dates.formats.push_back(std::move(format));
        }
    } catch (const std::invalid_argument&) { // NOLINT(bugprone-empty-catch)
        // The usual spellings are tried in its place.
    }
    return spelling;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { // NOLINT(readability-identifier-naming)
    if (size < 3) {
        return 0;
    }
    const std::string_view input(reinterpret_cast<const char*>(data) + 2, size - 2);
    const std::string_view text = input.substr(0, input.find('\n'));
    const auto kind = static_cast<TypeKind>(1 + (data[0] % (typeNames.size() - 1)));
    const Type type{.kind = kind, .scale = kind == TypeKind::Decimal ? data[1] % (decimalDigits + 1) : 0};
    const Spelling spelling = spellingOf(data[1], input.substr(std::min(text.size() + 1, input.size())));
    Column column(type);
    column.reset(2);
    const ValueProblem problem = readValue(text, spelling, column, 0);
    if (problem == ValueProblem::None) {
        require(parseValue(valueText(column, 0), column, 1) == ValueProblem::None &&
                valueText(column, 0) == valueText(column, 1));
    } else {
        require(!describe(problem, type, spelling).empty());
    }
    const std::string padded = std::string(text).append(plain::wordSize, ',');
    if (int64_t value = 0; kind == TypeKind::Decimal && !spelling.numbers.isImplied &&
                           plain::readDecimal({padded.data(), text.size()}, type.scale, spelling.numbers.mark, value)) {
        require(problem == ValueProblem::None && value == column.values<int64_t>()[0]);
    }
    return 0;
}
