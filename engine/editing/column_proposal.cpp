#include "engine/editing/column_proposal.h"

#include "engine/data/utf8.h"
#include "engine/system/concat.h"
#include "engine/toml/values.h"

#include <QRegularExpression>

namespace batchdesk {
namespace {

using Cells = std::vector<std::string>;

/// "OrderID" and "order_id" both end with the word "id".
QString wordsOf(const std::string& name) {
    static const QRegularExpression gap(R"((?<=\p{Ll})(?=\p{Lu})|[\s_.\-]+)");
    return QString::fromStdString(name).replace(gap, " ").toLower().trimmed();
}

bool soundsLikeCode(const std::string& name) {
    static const QRegularExpression code(
        R"(\b(id|no|nr|num|number|code|key|ref|reference|sku|ean|upc|isbn|iban|zip|postcode|phone|tel|mobile|fax|account|plz)$|#$|번호$|코드$|番号$)");
    return wordsOf(name).contains(code);
}

bool mostly(const Cells& cells, const auto& test) {
    const auto good = static_cast<size_t>(std::ranges::count_if(cells, test));
    constexpr size_t oneIn = 20;
    return good * 2 > cells.size() && cells.size() - good <= std::max<size_t>(1, cells.size() / oneIn);
}

/// Reading it as a number would lose something.
bool isCode(const std::string& cell) {
    static const QRegularExpression code(R"(^0\d|^\d{16,}$|^\+\d{8,}$|^\d+[eE]\d+$)");
    return QString::fromStdString(cell).contains(code);
}

bool isMoment(const std::string& cell, TypeKind kind) {
    // Eight digits are a date only if they are a likely one.
    if (std::ranges::all_of(cell, isDigit) && !cell.starts_with("19") && !cell.starts_with("20")) {
        return false;
    }
    int64_t value = 0;
    const ValueProblem problem = readDate(cell, {.order = DateOrder::DayFirst, .isSure = true}, kind, value);
    return problem == ValueProblem::None ||
           (problem == ValueProblem::OtherOrder && readDate(cell, {}, kind, value) == ValueProblem::None);
}

TypeKind kindOf(const std::string& name, const Cells& cells) {
    if (soundsLikeCode(name)) {
        return TypeKind::Text;
    }
    const auto are = [&cells](TypeKind kind) {
        return std::ranges::count_if(cells, [kind](const std::string& cell) { return isMoment(cell, kind); });
    };
    if (mostly(cells, [](const std::string& cell) { return isMoment(cell, TypeKind::DateTime); })) {
        return are(TypeKind::Date) < are(TypeKind::DateTime) ? TypeKind::DateTime : TypeKind::Date;
    }
    const bool isNumber =
        mostly(cells, [](const std::string& cell) { return shapeOfNumber(cell).has_value(); }) &&
        std::ranges::none_of(cells, [](const std::string& cell) { return isCode(cell) && shapeOfNumber(cell); });
    return isNumber ? TypeKind::Decimal : TypeKind::Text;
}

Type numberTypeOf(const Cells& cells, char mark) {
    constexpr int mostExactPlaces = 8;
    int places = 0;
    bool hasExponent = false;
    for (const std::string& cell : cells) {
        if (const std::optional<NumberShape> shape = shapeOfNumber(cell);
            shape && (mark == '.' ? shape->suitsPoint : shape->suitsComma)) {
            const size_t at = shape->digits.rfind(mark);
            places =
                std::max(places, at == std::string_view::npos ? 0 : static_cast<int>(shape->digits.size() - at - 1));
            hasExponent |= !shape->exponent.empty();
        }
    }
    if (hasExponent || places > mostExactPlaces) {
        return {.kind = TypeKind::Float};
    }
    return places == 0 ? Type{.kind = TypeKind::Integer}
                       : Type{.kind = TypeKind::Decimal, .scale = std::max(places, 2)};
}

/// Money in one day's file may all happen to be round.
bool mayHaveCents(const std::string& name, const Cells& cells) {
    static const QRegularExpression price(R"(\b(price|cost|fee|tax|vat|balance|net|gross|preis)\b)");
    const std::string_view currency = shapeOfNumber(cells.front()).value_or(NumberShape{}).currency;
    const auto is = [currency](std::string_view other) { return currency == currencyNamed(other); };
    if (!currency.empty()) {
        return !is("₩") && !is("원") && !is("¥") && !is("KRW") && !is("JPY");
    }
    return isAscii(name) && (soundsLikeAmount(name) || wordsOf(name).contains(price));
}

/// Up to the 12th of a month, a day's file would not show which comes first. Empty if that is no matter, or unknown.
std::string formatOf(const Cells& cells, const ColumnSpec& spec, std::optional<Date> date) {
    const auto first =
        std::ranges::find_if(cells, [](const std::string& cell) { return shapeOfDate(cell).endsWithYear; });
    const size_t separator = first != cells.end() ? first->find_first_of("/.-") : std::string::npos;
    std::vector<std::string> formats;
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst}) {
        if (separator == std::string::npos) {
            break;
        }
        const char sign = (*first)[separator];
        const std::string format =
            order == DateOrder::DayFirst ? concat("d", sign, "M", sign, "yyyy") : concat("M", sign, "d", sign, "yyyy");
        const DateStyle style{.formats = {DateFormat(format)}};
        bool hasOwnDate = false;
        const bool readsThem = mostly(cells, [&](const std::string& cell) {
            int64_t moment = 0;
            const bool isRead = readDate(cell, style, TypeKind::DateTime, moment) == ValueProblem::None;
            hasOwnDate |= isRead && date && moment / microsecondsPerDay == dayNumber(*date);
            return isRead;
        });
        if (readsThem && (spec.spelling.dates.isSure ? spec.spelling.dates.order == order : hasOwnDate)) {
            formats.push_back(format);
        }
    }
    return formats.size() == 1 ? formats.front() : "";
}

} // namespace

std::vector<OptionValue> proposeTypes(std::vector<ColumnSample> samples, LikelyMark likely, std::optional<Date> date) {
    std::vector<ColumnSpec> specs(samples.size());
    std::vector<size_t> empties(samples.size());
    Conventions conventions(specs);
    for (size_t index = 0; index < samples.size(); ++index) {
        Cells& cells = samples[index].cells;
        std::ranges::transform(cells, cells.begin(),
                               [](const std::string& cell) { return narrowed(cell).value_or(cell); });
        std::ranges::transform(cells, cells.begin(),
                               [](const std::string& cell) { return std::string(withoutSpace(cell)); });
        empties[index] = std::erase(cells, "");
        specs[index].field.type.kind = kindOf(textOfEntry(samples[index].column, "name"), cells);
        for (const std::string& cell : conventions.wants(index) ? std::span(cells) : std::span<std::string>()) {
            conventions.observe(index, cell);
        }
    }
    conventions.settle(std::nullopt, likely);

    std::vector<OptionValue> columns;
    for (size_t index = 0; index < samples.size(); ++index) {
        const Cells& cells = samples[index].cells;
        const ColumnSpec& spec = specs[index];
        OptionValue& column = columns.emplace_back(std::move(samples[index].column));
        Type type = spec.field.type.isNumber() ? numberTypeOf(cells, spec.spelling.numbers.mark) : spec.field.type;
        if (type.kind == TypeKind::Integer && mayHaveCents(textOfEntry(column, "name"), cells)) {
            type = {.kind = TypeKind::Decimal, .scale = 2};
        }
        if (type.kind == TypeKind::Text) {
            continue;
        }
        setEntry(column, "type", textValue(type.name()));
        if (type.scale > 2) {
            setEntry(column, "scale", integerValue(type.scale));
        }
        if (const std::string format = type.isMoment() ? formatOf(cells, spec, date) : ""; !format.empty()) {
            setEntry(column, "format", textValue(format));
        }
        if (constexpr size_t oneIn = 20; empties[index] * oneIn > cells.size() + empties[index]) {
            setEntry(column, "required", booleanValue(false));
        }
    }
    return columns;
}

bool soundsLikeAmount(const std::string& name) {
    static const QRegularExpression amount(
        R"(\b(amount|amt|total|sum|value|revenue|sales|betrag|montant|importe)\b|금액|합계|金額)");
    return wordsOf(name).contains(amount);
}

std::string placeholderName(size_t position) {
    return concat("column_", position + 1);
}

} // namespace batchdesk
