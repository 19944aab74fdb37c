// Comparing and choosing. A branch is worked out only for the rows that reach it, so that a test can guard a division.

#include "engine/expression/conversion.h"

#include <algorithm>

namespace batchdesk {
namespace {

Selection without(Rows rows, Rows taken) {
    Selection rest;
    std::ranges::set_difference(rows, taken, std::back_inserter(rest));
    return rest;
}

void copyRows(const Column& from, Rows rows, Column& to) {
    withStorage(to.type(), [&]<class T>(T) {
        for (const Row row : rows) {
            to.values<T>()[row] = from.values<T>()[row];
            if (from.isNull(row)) {
                to.setNull(row);
            }
        }
    });
}

/// What `use` makes of `value`, which is worked out once however often it is used.
Formula sharing(const Formula& value, const std::function<Formula(const Formula&)>& use) {
    if (value.spelling() || value.isUntypedNull()) {
        return use(value);
    }
    const auto key = std::make_shared<char>();
    const Formula body =
        use({value.type(), [key](Frame& frame, Rows) -> const Column& { return *frame.shared[key.get()]; }});
    return {body.type(), [key, value, body](Frame& frame, Rows rows) -> const Column& {
                frame.shared[key.get()] = &value(frame, rows);
                return body(frame, rows);
            }};
}

/// The outcomes for which a comparison is true.
enum Order : uint8_t { Less = 1, Equal = 2, Greater = 4 };

Formula compare(const Formula& left, const Formula& right, int wanted) {
    const std::vector<Formula> both = unify(std::array{left, right});
    return withStorage(both[0].type(), [&]<class T>(T) {
        if (wanted == Equal || wanted == (Less | Greater)) {
            return mapValues<T, T>(booleanType, {both[0], both[1]}, [equal = wanted == Equal](const Cell&, T a, T b) {
                return static_cast<int64_t>((a == b) == equal);
            });
        }
        return mapValues<T, T>(booleanType, {both[0], both[1]}, [wanted](const Cell&, T a, T b) {
            return static_cast<int64_t>((wanted >> (static_cast<int>(a >= b) + static_cast<int>(a > b))) & 1);
        });
    });
}

template <int Wanted>
Formula comparison(Arguments arguments) {
    return compare(arguments[0], arguments[1], Wanted);
}

/// `and` if `decisive` is false, and `or` if it is true.
Formula connect(Arguments arguments, bool decisive) {
    std::vector<Formula> conditions;
    for (const Formula& argument : arguments) {
        conditions.push_back(as(argument, booleanType));
    }
    return {booleanType, [conditions, decisive](Frame& frame, Rows rows) -> const Column& {
                Column& result = frame.makeColumn(booleanType);
                const std::span<int64_t> values = result.values<int64_t>();
                std::ranges::fill(values, decisive);
                Selection open(rows.begin(), rows.end());
                std::vector<uint8_t> sawNull(frame.rowCount);
                for (const Formula& condition : conditions) {
                    const Column& truth = condition(frame, open);
                    std::erase_if(open, [&](Row row) {
                        sawNull[row] |= static_cast<uint8_t>(truth.isNull(row));
                        return !truth.isNull(row) && (truth.values<int64_t>()[row] != 0) == decisive;
                    });
                }
                for (const Row row : open) {
                    values[row] = static_cast<int64_t>(!decisive);
                    if (sawNull[row] != 0) {
                        result.setNull(row);
                    }
                }
                return result;
            }};
}

Formula negation(Arguments arguments) {
    return mapValues<int64_t>(booleanType, {as(arguments[0], booleanType)},
                              [](const Cell&, int64_t truth) { return 1 - truth; });
}

Formula isNull(Arguments arguments) {
    return {booleanType, [value = arguments[0]](Frame& frame, Rows rows) -> const Column& {
                const Column& values = value(frame, rows);
                Column& result = frame.makeColumn(booleanType);
                for (const Row row : rows) {
                    result.values<int64_t>()[row] = static_cast<int64_t>(values.isNull(row));
                }
                return result;
            }};
}

Formula between(Arguments arguments) {
    return sharing(arguments[0], [&](const Formula& value) {
        return connect(
            std::array{compare(value, arguments[1], Greater | Equal), compare(value, arguments[2], Less | Equal)},
            false);
    });
}

/// For a list of constants, which may be long. All have the value's type.
Formula isAmongConstants(const Formula& value, Arguments constants) {
    return withStorage(value.type(), [&]<class T>(T) {
        std::vector<std::conditional_t<std::is_same_v<T, Text>, std::string, T>> sorted;
        const Scope noRun{};
        TextArena arena;
        for (const Formula& constant : constants) {
            Frame frame({}, 1, noRun, arena);
            sorted.emplace_back(constant(frame, Selection{0}).values<T>().front());
        }
        std::ranges::sort(sorted);
        return mapValues<T>(booleanType, {value}, [sorted](const Cell&, T sought) {
            return static_cast<int64_t>(std::binary_search(sorted.begin(), sorted.end(), sought));
        });
    });
}

Formula isAmong(Arguments arguments) {
    const Arguments choices = arguments.subspan(1);
    if (std::ranges::all_of(choices, [](const Formula& choice) { return choice.spelling().has_value(); })) {
        const std::vector<Formula> unified = unify(arguments);
        return isAmongConstants(unified.front(), Arguments(unified).subspan(1));
    }
    return sharing(arguments[0], [&](const Formula& value) {
        std::vector<Formula> tests;
        for (const Formula& choice : choices) {
            tests.push_back(compare(value, choice, Equal));
        }
        return connect(tests, true);
    });
}

/// Conditions and results in turn, and last the result for when none holds.
Formula choose(Arguments arguments) {
    std::vector<Formula> conditions;
    std::vector<Formula> results;
    for (size_t i = 0; i + 1 < arguments.size(); i += 2) {
        conditions.push_back(as(arguments[i], booleanType));
        results.push_back(arguments[i + 1]);
    }
    results.push_back(arguments.back());
    if (std::ranges::all_of(results, &Formula::isUntypedNull)) {
        return Formula::ofNull();
    }
    results = unify(results);
    return {results[0].type(), [conditions, results](Frame& frame, Rows rows) -> const Column& {
                Column& result = frame.makeColumn(results[0].type());
                Selection open(rows.begin(), rows.end());
                for (size_t i = 0; i < results.size() && !open.empty(); ++i) {
                    const Selection taken = i < conditions.size() ? rowsWhere(conditions[i], frame, open) : open;
                    copyRows(results[i](frame, taken), taken, result);
                    open = without(open, taken);
                }
                return result;
            }};
}

Formula chooseByValue(Arguments arguments) {
    return sharing(arguments[0], [&](const Formula& subject) {
        std::vector<Formula> branches(arguments.begin() + 1, arguments.end());
        for (size_t i = 0; i + 1 < branches.size(); i += 2) {
            branches[i] = compare(subject, branches[i], Equal);
        }
        return choose(branches);
    });
}

Formula coalesce(Arguments arguments) {
    if (std::ranges::all_of(arguments, &Formula::isUntypedNull)) {
        return Formula::ofNull();
    }
    const std::vector<Formula> values = unify(arguments);
    return {values[0].type(), [values](Frame& frame, Rows rows) -> const Column& {
                Column& result = frame.makeColumn(values[0].type());
                Selection open(rows.begin(), rows.end());
                for (const Formula& value : values) {
                    const Column& column = value(frame, open);
                    Selection taken = open;
                    std::erase_if(taken, [&](Row row) { return column.isNull(row) && &value != &values.back(); });
                    copyRows(column, taken, result);
                    open = without(open, taken);
                }
                return result;
            }};
}

Formula nullIf(Arguments arguments) {
    return sharing(arguments[0], [&](const Formula& value) {
        return choose(std::array{compare(value, arguments[1], Equal), Formula::ofNull(), value});
    });
}

/// Nulls are passed over, as aggregates pass over them.
template <int Wanted>
Formula extreme(Arguments arguments) {
    if (arguments.size() == 1) {
        return arguments[0];
    }
    const size_t half = arguments.size() / 2;
    return sharing(extreme<Wanted>(arguments.first(half)), [&](const Formula& a) {
        return sharing(extreme<Wanted>(arguments.subspan(half)), [&](const Formula& b) {
            return choose(std::array{compare(b, a, Wanted), b, coalesce(std::array{a, b})});
        });
    });
}

constexpr auto functions = std::to_array<Function>({
    {"=", 2, 2, comparison<Equal>},
    {"<>", 2, 2, comparison<Less | Greater>},
    {"<", 2, 2, comparison<Less>},
    {"<=", 2, 2, comparison<Less | Equal>},
    {">", 2, 2, comparison<Greater>},
    {">=", 2, 2, comparison<Greater | Equal>},
    {"and", 2, 2, [](Arguments arguments) { return connect(arguments, false); }},
    {"or", 2, 2, [](Arguments arguments) { return connect(arguments, true); }},
    {"not", 1, 1, negation},
    {"true", 0, 0, [](Arguments) { return convert(Formula::ofText("true"), booleanType); }},
    {"false", 0, 0, [](Arguments) { return convert(Formula::ofText("false"), booleanType); }},
    {"is null", 1, 1, isNull},
    {"between", 3, 3, between},
    {"in", 2, Function::anyNumber, isAmong},
    {"case", 3, Function::anyNumber, choose},
    {"case of", 4, Function::anyNumber, chooseByValue},
    {"iif", 3, 3, choose},
    {"coalesce", 2, Function::anyNumber, coalesce},
    {"ifnull", 2, 2, coalesce},
    {"nullif", 2, 2, nullIf},
    {"least", 2, Function::anyNumber, extreme<Less>},
    {"greatest", 2, Function::anyNumber, extreme<Greater>},
});

} // namespace

std::span<const Function> logicFunctions() {
    return functions;
}

} // namespace batchdesk
