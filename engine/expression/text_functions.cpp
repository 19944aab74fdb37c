// Positions and lengths count characters, from 1.

#include "engine/data/letter_case.h"
#include "engine/data/utf8.h"
#include "engine/expression/conversion.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>

#include <algorithm>

namespace batchdesk {
namespace {

constexpr size_t longestText = size_t{16} << 20;

Formula text(const Formula& value) {
    return as(value, textType);
}

Formula whole(const Formula& value) {
    return as(value, integerType);
}

Text kept(const Cell& cell, std::initializer_list<Text> parts) {
    size_t size = 0;
    for (const Text part : parts) {
        size += part.size();
    }
    if (size > longestText) {
        return cell.fail<Text>(phrase("the text would be over the limit of 16 MiB"));
    }
    char* const start = cell.frame.arena.allocate(size).data();
    char* out = start;
    for (const Text part : parts) {
        out = std::ranges::copy(part, out).out;
    }
    return {start, size};
}

Text firstCharacters(Text value, Wide count) {
    size_t end = 0;
    for (; end < value.size() && count > 0; --count) {
        do {
            ++end;
        } while (end < value.size() && continuesCharacter(value[end]));
    }
    return value.substr(0, end);
}

Text afterCharacters(Text value, Wide count) {
    return value.substr(firstCharacters(value, count).size());
}

Formula join(Arguments arguments) {
    return mapValues<Text, Text>(textType, {convert(arguments[0], textType), convert(arguments[1], textType)},
                                 [](const Cell& cell, Text a, Text b) { return kept(cell, {a, b}); });
}

Formula joinAllButNulls(Arguments arguments) {
    if (const size_t half = arguments.size() / 2; half > 0) {
        return join(std::array{joinAllButNulls(arguments.first(half)), joinAllButNulls(arguments.subspan(half))});
    }
    return findFunction("coalesce").make(std::array{convert(arguments[0], textType), Formula::ofText("")});
}

template <LetterCase Wanted>
Formula changeCase(Arguments arguments) {
    return mapValues<Text>(textType, {text(arguments[0])},
                           [](const Cell& cell, Text value) { return inCase(Wanted, value, cell.frame.arena); });
}

Formula length(Arguments arguments) {
    return mapValues<Text>(integerType, {text(arguments[0])},
                           [](const Cell&, Text value) { return characterCount(value); });
}

Text withoutLeading(Text value, Text unwanted) {
    while (!value.empty() && unwanted.find(firstCharacters(value, 1)) != Text::npos) {
        value = afterCharacters(value, 1);
    }
    return value;
}

Text withoutTrailing(Text value, Text unwanted) {
    while (!value.empty()) {
        size_t last = value.size() - 1;
        while (last > 0 && continuesCharacter(value[last])) {
            --last;
        }
        if (unwanted.find(value.substr(last)) == Text::npos) {
            break;
        }
        value = value.substr(0, last);
    }
    return value;
}

Formula trim(Arguments arguments, bool left, bool right) {
    return mapValues<Text, Text>(textType,
                                 {text(arguments[0]), arguments.size() > 1 ? text(arguments[1]) : Formula::ofText(" ")},
                                 [left, right](const Cell&, Text value, Text unwanted) {
                                     value = left ? withoutLeading(value, unwanted) : value;
                                     return right ? withoutTrailing(value, unwanted) : value;
                                 });
}

/// A negative start counts from the end, and a negative count takes what comes before the start.
Formula substring(Arguments arguments) {
    const Formula most = arguments.size() > 2 ? whole(arguments[2]) : integerConstant(INT64_MAX);
    return mapValues<Text, int64_t, int64_t>(
        textType, {text(arguments[0]), whole(arguments[1]), most},
        [](const Cell&, Text value, int64_t start, int64_t count) {
            const Wide from = start < 0 ? Wide(characterCount(value)) + start : Wide(start) - 1;
            return afterCharacters(firstCharacters(value, std::max(from, from + count)), std::min(from, from + count));
        });
}

Formula end(Arguments arguments, bool left) {
    return mapValues<Text, int64_t>(
        textType, {text(arguments[0]), whole(arguments[1])}, [left](const Cell&, Text value, int64_t count) {
            const Wide size = characterCount(value);
            const Wide taken = count < 0 ? size + count : count;
            return left ? firstCharacters(value, taken) : afterCharacters(value, size - taken);
        });
}

/// Text that is long enough already is left whole.
Formula pad(Arguments arguments, bool left) {
    return mapValues<Text, int64_t, Text>(textType,
                                          {convert(arguments[0], textType), whole(arguments[1]),
                                           arguments.size() > 2 ? text(arguments[2]) : Formula::ofText(" ")},
                                          [left](const Cell& cell, Text value, int64_t width, Text filler) {
                                              std::string padding;
                                              for (Wide missing = Wide(width) - characterCount(value);
                                                   missing > 0 && !filler.empty() && padding.size() <= longestText;
                                                   missing -= characterCount(filler)) {
                                                  padding += firstCharacters(filler, missing);
                                              }
                                              return left ? kept(cell, {padding, value}) : kept(cell, {value, padding});
                                          });
}

Formula replace(Arguments arguments) {
    return mapValues<Text, Text, Text>(textType, {text(arguments[0]), text(arguments[1]), text(arguments[2])},
                                       [](const Cell& cell, Text value, Text sought, Text replacement) {
                                           std::string head;
                                           for (size_t at = value.find(sought);
                                                !sought.empty() && at != Text::npos && head.size() <= longestText;
                                                at = value.find(sought)) {
                                               head.append(value.substr(0, at)).append(replacement);
                                               value.remove_prefix(at + sought.size());
                                           }
                                           return head.empty() ? value : kept(cell, {head, value});
                                       });
}

Formula position(Arguments arguments) {
    return mapValues<Text, Text>(integerType, {text(arguments[0]), text(arguments[1])},
                                 [](const Cell&, Text value, Text sought) {
                                     const size_t at = value.find(sought);
                                     return at == Text::npos ? 0 : characterCount(value.substr(0, at)) + 1;
                                 });
}

Formula splitPart(Arguments arguments) {
    return mapValues<Text, Text, int64_t>(textType, {text(arguments[0]), text(arguments[1]), whole(arguments[2])},
                                          [](const Cell& cell, Text value, Text separator, int64_t number) {
                                              if (number < 1 || separator.empty()) {
                                                  return cell.fail<Text>(
                                                      phrase("it needs a separator, and parts count from 1"));
                                              }
                                              for (; number > 1 && !value.empty(); --number) {
                                                  const size_t at = value.find(separator);
                                                  value = at == Text::npos ? "" : value.substr(at + separator.size());
                                              }
                                              return value.substr(0, value.find(separator));
                                          });
}

/// It goes back only to the last %, so no pattern takes more than the product of the two lengths.
bool isLike(Text value, Text pattern, Text escape) {
    std::optional<std::pair<Text, Text>> afterPercent;
    while (!value.empty() || !pattern.empty()) {
        const bool isEscaped = !escape.empty() && pattern.starts_with(escape) && pattern.size() > escape.size();
        pattern.remove_prefix(isEscaped ? escape.size() : 0);
        const Text wanted = firstCharacters(pattern, 1);
        pattern.remove_prefix(wanted.size());
        if (wanted == "%" && !isEscaped) {
            afterPercent = {value, pattern};
        } else if (!value.empty() && ((wanted == "_" && !isEscaped) || wanted == firstCharacters(value, 1))) {
            value = afterCharacters(value, 1);
        } else if (afterPercent && !afterPercent->first.empty()) {
            value = afterPercent->first = afterCharacters(afterPercent->first, 1);
            pattern = afterPercent->second;
        } else {
            return false;
        }
    }
    return true;
}

Formula like(Arguments arguments) {
    return mapValues<Text, Text, Text>(
        booleanType,
        {text(arguments[0]), text(arguments[1]), arguments.size() > 2 ? text(arguments[2]) : Formula::ofText("")},
        [](const Cell&, Text value, Text pattern, Text escape) {
            return static_cast<int64_t>(isLike(value, pattern, escape));
        });
}

Formula likeInAnyCase(Arguments arguments) {
    std::vector<Formula> lowered;
    for (const Formula& argument : arguments) {
        lowered.push_back(changeCase<LetterCase::Lower>({&argument, 1}));
    }
    return like(lowered);
}

QRegularExpression writtenPattern(const Formula& pattern) {
    if (!pattern.isTextConstant()) {
        throw Mismatch(phrase("The pattern must be written out in 'quotes'."));
    }
    QRegularExpression compiled(QString::fromStdString(pattern.spelling().value_or("")));
    if (!compiled.isValid()) {
        throw Mismatch(phrase("The pattern is not valid: %1.", compiled.errorString().toStdString()));
    }
    return compiled;
}

Formula matchesPattern(Arguments arguments) {
    return mapValues<Text>(booleanType, {text(arguments[0])},
                           [pattern = writtenPattern(arguments[1])](const Cell&, Text value) {
                               return static_cast<int64_t>(pattern.match(QString::fromUtf8(value)).hasMatch());
                           });
}

Formula replacePattern(Arguments arguments) {
    return mapValues<Text, Text>(
        textType, {text(arguments[0]), text(arguments[2])},
        [pattern = writtenPattern(arguments[1])](const Cell& cell, Text value, Text replacement) {
            return kept(cell,
                        {QString::fromUtf8(value).replace(pattern, QString::fromUtf8(replacement)).toStdString()});
        });
}

constexpr auto functions = std::to_array<Function>({
    {"||", 2, 2, join},
    {"like", 2, 3, like},
    {"ilike", 2, 3, likeInAnyCase},
    {"concat", 1, Function::anyNumber, joinAllButNulls},
    {"upper", 1, 1, changeCase<LetterCase::Upper>},
    {"lower", 1, 1, changeCase<LetterCase::Lower>},
    {"length", 1, 1, length},
    {"trim", 1, 2, [](Arguments arguments) { return trim(arguments, true, true); }},
    {"ltrim", 1, 2, [](Arguments arguments) { return trim(arguments, true, false); }},
    {"rtrim", 1, 2, [](Arguments arguments) { return trim(arguments, false, true); }},
    {"substr", 2, 3, substring},
    {"substring", 2, 3, substring},
    {"left", 2, 2, [](Arguments arguments) { return end(arguments, true); }},
    {"right", 2, 2, [](Arguments arguments) { return end(arguments, false); }},
    {"lpad", 2, 3, [](Arguments arguments) { return pad(arguments, true); }},
    {"rpad", 2, 3, [](Arguments arguments) { return pad(arguments, false); }},
    {"replace", 3, 3, replace},
    {"instr", 2, 2, position},
    {"split_part", 3, 3, splitPart},
    {"regexp_like", 2, 2, matchesPattern},
    {"regexp_replace", 3, 3, replacePattern},
});

} // namespace

std::span<const Function> textFunctions() {
    return functions;
}

} // namespace batchdesk
