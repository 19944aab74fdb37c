#pragma once

#include "engine/workspace/workspace.h"

#include <QTemporaryDir>

namespace batchdesk::test {

constexpr Date march15 = std::chrono::year(2024) / 3 / 15;
constexpr Date march16 = std::chrono::year(2024) / 3 / 16;

/// Sums input/orders_{date}.csv (id, customer, amount; no header) into output/summary_{date}.txt.
extern const std::string dailyJob;
constexpr const char* dailyInput = "input/orders_20240315.csv";
constexpr const char* dailyOutput = "output/summary_20240315.txt";
/// Lines 3 and 4 are bad, and the others add up to 50,000.
constexpr const char* fiveOrders = "o1,Kim,12000\no2,Lee,8000\nbroken line\no3,Park,abc\no4,Choi,30000\n";

/// A workspace in a temporary folder.
class Scratch {
public:
    Scratch();

    [[nodiscard]] const Path& root() const { return root_; }
    void put(std::string_view file, std::string_view content) const;
    /// "(absent)" if it is.
    [[nodiscard]] std::string read(std::string_view file) const;
    [[nodiscard]] bool has(std::string_view file) const;
    void remove(std::string_view file) const;
    /// The sorted names in a folder, hidden ones too, with spaces between.
    [[nodiscard]] std::string list(std::string_view folder) const;

    // For the job named "daily".
    Run run(const RunOptions& options = {}, Date date = march15) const; // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] DayState state(Date date = march15) const;
    [[nodiscard]] std::vector<SkippedRecord> skips(const Run& run) const;

    Catalog catalog = builtInCatalog();
    Environment environment;

private:
    QTemporaryDir folder_;
    Path root_;
};

/// Runs `check` once with each SIMD instruction set that this CPU has.
void forEachSimdTarget(const std::function<void(const char* name)>& check);

} // namespace batchdesk::test
