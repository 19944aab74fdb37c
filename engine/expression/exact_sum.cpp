#include "engine/expression/exact_sum.h"

#include <cmath>
#include <cstddef>

namespace batchdesk {
namespace {

struct Split {
    double rounded;
    double lost;
};

Split addExactly(double a, double b) {
    const double rounded = a + b;
    const double partOfB = rounded - a;
    return {.rounded = rounded, .lost = (a - (rounded - partOfB)) + (b - partOfB)};
}

} // namespace

void ExactSum::add(double value) {
    size_t kept = 0;
    for (const double part : parts_) {
        const Split sum = addExactly(value, part);
        value = sum.rounded;
        if (sum.lost != 0) {
            parts_[kept++] = sum.lost;
        }
    }
    parts_.resize(std::isfinite(value) ? kept : 0);
    parts_.push_back(value);
}

void ExactSum::add(const ExactSum& other) {
    for (const double part : other.parts_) {
        add(part);
    }
}

double ExactSum::total() const {
    Split sum{.rounded = 0, .lost = 0};
    size_t remaining = parts_.size();
    while (remaining > 0 && sum.lost == 0) {
        sum = addExactly(sum.rounded, parts_[--remaining]);
    }
    // An exact tie was rounded to even, but smaller parts on the same side mean that it was no tie.
    const bool moreOnThatSide = remaining > 0 && std::signbit(parts_[remaining - 1]) == std::signbit(sum.lost);
    if (moreOnThatSide && addExactly(sum.rounded, 2 * sum.lost).lost == 0) {
        return sum.rounded + (2 * sum.lost);
    }
    return sum.rounded;
}

} // namespace batchdesk
