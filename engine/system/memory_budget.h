#pragma once

#include "engine/system/errors.h"
#include "engine/system/os.h"
#include "engine/system/phrase.h"

#include <atomic>
#include <optional>
#include <utility>

namespace batchdesk {

/// The memory that all the keys of a step may take: those of its groups, its `dedupe` and its lookups.
class MemoryBudget {
public:
    /// Without `bytes`, half of the machine's.
    explicit MemoryBudget(std::optional<uint64_t> bytes = {}) : limit_(bytes.value_or(os::physicalMemory() / 2)) {}

    /// One user's part of it. Different shares may be on different threads.
    class Share {
    public:
        /// `user` names it in the message: "`dedupe`".
        Share(MemoryBudget& budget, std::string_view user) : budget_(budget), user_(user) {}
        ~Share() { budget_.used_ -= bytes_; }
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;

        /// Throws Fault if that is over the budget.
        void resize(uint64_t bytes) {
            const uint64_t growth = bytes - std::exchange(bytes_, bytes);
            if (growth != 0 && budget_.used_.fetch_add(growth) + growth > budget_.limit_) {
                throw Fault(phrase("The keys of %1 need more than the %2 MB that `key_memory_mb` allows. Raise it, or "
                                   "use fewer or shorter keys.",
                                   user_, budget_.limit_ >> 20));
            }
        }

    private:
        MemoryBudget& budget_;
        std::string_view user_;
        uint64_t bytes_ = 0;
    };

private:
    uint64_t limit_;
    std::atomic<uint64_t> used_ = 0;
};

/// What one of Abseil's flat hash tables takes, apart from any text that it views.
template <class Table>
uint64_t memoryOf(const Table& table) {
    return table.capacity() * (sizeof(typename Table::value_type) + 1);
}

} // namespace batchdesk
