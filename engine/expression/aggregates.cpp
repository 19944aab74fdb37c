#include "engine/expression/aggregates.h"

#include "engine/expression/conversion.h"
#include "engine/expression/exact_sum.h"
#include "engine/expression/value_index.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <absl/container/flat_hash_set.h>

#include <cmath>
#include <functional>

namespace batchdesk {
namespace {

/// How many more decimal places the average of exact numbers has than the numbers.
constexpr int averagePlaces = 4;

double finiteTotal(const ExactSum& sum) {
    const double total = sum.total();
    if (!std::isfinite(total)) {
        throw Fault(phrase("A sum is too large for the type float. Check the column for values near 1e308."));
    }
    return total;
}

// Each of these is the state of one group.

struct Count {
    int64_t count = 0;

    template <class T>
    void add(const T& /*value*/) {
        ++count;
    }
    void merge(const Count& other) { count += other.count; }
    void appendTo(Column& results) const { results.append(count); }
};

struct WideSum {
    Wide sum = 0;

    /// No file has enough of these to overflow.
    void add(int64_t value) { sum += value; }
    void add(Wide value) {
        sum += value;
        refuseOver(wideDigits);
    }
    void merge(const WideSum& other) { add(other.sum); }
    void appendTo(Column& results) const { results.append(sum); }
    [[nodiscard]] Wide dividedBy(int64_t count) const {
        refuseOver(wideDigits - averagePlaces);
        return roundedQuotient(sum * powersOfTen[averagePlaces], count);
    }

    void refuseOver(int digits) const {
        if (const Wide limit = widePowerOfTen(digits); sum >= limit || sum <= -limit) {
            throw Fault(phrase("A sum has more than %1 digits. Use round(…) on what is summed.", digits));
        }
    }
};

struct FloatSum {
    ExactSum sum;

    void add(double value) { sum.add(value); }
    void merge(const FloatSum& other) { sum.add(other.sum); }
    void appendTo(Column& results) const { results.append(finiteTotal(sum)); }

    [[nodiscard]] double dividedBy(int64_t count) const { return finiteTotal(sum) / static_cast<double>(count); }
};

template <class Sum>
struct Average {
    Sum sum;
    int64_t count = 0;

    template <class T>
    void add(T value) {
        sum.add(value);
        ++count;
    }
    void merge(const Average& other) {
        sum.merge(other.sum);
        count += other.count;
    }
    void appendTo(Column& results) const { count == 0 ? results.appendNull() : results.append(sum.dividedBy(count)); }
};

template <class T, class Better>
struct Extreme {
    std::conditional_t<std::is_same_v<T, std::string_view>, std::string, T> best{};
    bool any = false;

    void add(T value) {
        if (Better()(value, T(best)) || !any) {
            best = value;
            any = true;
        }
    }
    void merge(const Extreme& other) {
        if (other.any) {
            add(other.best);
        }
    }
    void appendTo(Column& results) const { any ? results.append(T(best)) : results.appendNull(); }
};

template <class T, class State>
class Folding final : public Accumulator {
public:
    void grow(size_t groupCount) override { states_.resize(groupCount); }

    void add(const Column* values, std::span<const Row> rows, std::span<const GroupId> groups) override {
        if constexpr (std::is_same_v<State, Count>) {
            if (values == nullptr) {
                fold(rows, groups, [](State& state, Row row) { state.add(row); });
                return;
            }
        }
        const T* const data = values->values<T>().data();
        if (values->mayHaveNulls()) {
            fold(rows, groups, [&](State& state, Row row) {
                if (!values->isNull(row)) {
                    state.add(data[row]);
                }
            });
        } else {
            fold(rows, groups, [data](State& state, Row row) { state.add(data[row]); });
        }
    }

    void merge(const Accumulator& other, std::span<const GroupId> groups) override {
        const auto& theirs = static_cast<const Folding&>(other).states_;
        for (size_t group = 0; group < theirs.size(); ++group) {
            states_[groups[group]].merge(theirs[group]);
        }
    }

    void finish(Column& results) const override {
        for (const State& state : states_) {
            state.appendTo(results);
        }
    }

    [[nodiscard]] size_t memory() const override { return states_.capacity() * sizeof(State); }

private:
    void fold(std::span<const Row> rows, std::span<const GroupId> groups, const auto& addRow) {
        State* const states = states_.data();
        if (groups.empty()) {
            State local = std::move(*states); // A local stays in registers.
            for (const Row row : rows) {
                addRow(local, row);
            }
            *states = std::move(local);
        } else {
            for (size_t i = 0; i < rows.size(); ++i) {
                addRow(states[groups[i]], rows[i]);
            }
        }
    }

    std::vector<State> states_;
};

class DistinctCount final : public Accumulator {
public:
    explicit DistinctCount(Type type) : index_(type) {}

    void grow(size_t groupCount) override { counts_.resize(groupCount); }

    void add(const Column* values, std::span<const Row> rows, std::span<const GroupId> groups) override {
        index_.identify(*values, rows, ids_);
        for (size_t i = 0; i < rows.size(); ++i) {
            if (!values->isNull(rows[i])) {
                note(groups.empty() ? 0 : groups[i], ids_[i]);
            }
        }
    }

    void merge(const Accumulator& other, std::span<const GroupId> groups) override {
        const auto& theirs = static_cast<const DistinctCount&>(other);
        Selection all;
        selectAll(all, theirs.index_.values().size());
        index_.identify(theirs.index_.values(), all, ids_);
        for (size_t id = 0; id < theirs.firstGroups_.size(); ++id) {
            if (theirs.firstGroups_[id] != noGroup) {
                note(groups[theirs.firstGroups_[id]], ids_[id]);
            }
        }
        for (const int64_t pair : theirs.laterGroups_) {
            note(groups[firstOf(pair)], ids_[secondOf(pair)]);
        }
    }

    void finish(Column& results) const override {
        for (const int64_t count : counts_) {
            results.append(count);
        }
    }

    [[nodiscard]] size_t memory() const override {
        return index_.memory() + memoryOf(laterGroups_) + (firstGroups_.capacity() * sizeof(GroupId)) +
               (counts_.capacity() * sizeof(int64_t));
    }

private:
    static constexpr GroupId noGroup = ~GroupId{0};

    void note(GroupId group, ValueId value) {
        if (value >= firstGroups_.size()) {
            firstGroups_.resize(index_.values().size(), noGroup);
        }
        GroupId& first = firstGroups_[value];
        if (first == noGroup) {
            first = group;
            ++counts_[group];
        } else if (first != group && laterGroups_.insert(pairOf(group, value)).second) {
            ++counts_[group];
        }
    }

    ValueIndex index_;
    std::vector<ValueId> ids_;
    /// Most values belong to one group, which saves them a second hash table.
    std::vector<GroupId> firstGroups_;
    absl::flat_hash_set<int64_t> laterGroups_;
    std::vector<int64_t> counts_;
};

} // namespace

std::optional<Type> aggregateType(Aggregate aggregate, Type argument) {
    if (aggregate == Aggregate::Count || aggregate == Aggregate::CountDistinct) {
        return Type{.kind = TypeKind::Integer};
    }
    if (aggregate == Aggregate::Min || aggregate == Aggregate::Max || argument.kind == TypeKind::Float) {
        return argument;
    }
    if (!argument.isExactNumber()) {
        return std::nullopt;
    }
    return aggregate == Aggregate::Sum
               ? Type{.kind = argument.kind, .scale = argument.scale, .wide = true}
               : Type{.kind = TypeKind::Decimal, .scale = argument.scale + averagePlaces, .wide = true};
}

std::unique_ptr<Accumulator> makeAccumulator(Aggregate aggregate, Type argument) {
    return withStorage(argument, [&]<class T>(T) -> std::unique_ptr<Accumulator> {
        if constexpr (!std::is_same_v<T, std::string_view>) {
            using Sum = std::conditional_t<std::is_same_v<T, double>, FloatSum, WideSum>;
            if (aggregate == Aggregate::Sum) {
                return std::make_unique<Folding<T, Sum>>();
            }
            if (aggregate == Aggregate::Average) {
                return std::make_unique<Folding<T, Average<Sum>>>();
            }
        }
        switch (aggregate) {
        case Aggregate::Min: return std::make_unique<Folding<T, Extreme<T, std::less<>>>>();
        case Aggregate::Max: return std::make_unique<Folding<T, Extreme<T, std::greater<>>>>();
        case Aggregate::CountDistinct: return std::make_unique<DistinctCount>(argument);
        default: return std::make_unique<Folding<T, Count>>();
        }
    });
}

} // namespace batchdesk
