#pragma once

#include <vector>

namespace batchdesk {

/// Adds floats without rounding on the way, so the total does not depend on their order, and therefore not on how
/// the records were shared among threads.
class ExactSum {
public:
    void add(double value);
    void add(const ExactSum& other);
    /// The nearest float to the true total. Not finite if the total, or a part of it, overflowed.
    [[nodiscard]] double total() const;

private:
    /// Their sum is the true total. Smallest first, and no two share a binary digit.
    std::vector<double> parts_;
};

} // namespace batchdesk
