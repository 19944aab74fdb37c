#pragma once

#include <string>
#include <vector>

namespace batchdesk::cli {

/// Rows in aligned columns under a heading.
class TextTable {
public:
    enum class Align : uint8_t { Left, Right };
    struct Heading {
        std::string title;
        Align align = Align::Left;
    };

    explicit TextTable(std::vector<Heading> headings);

    void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
    /// On standard output. A table without rows prints nothing.
    void print() const;

private:
    std::vector<Heading> headings_;
    std::vector<std::vector<std::string>> rows_;
};

/// 1,234,567
std::string grouped(int64_t number);

} // namespace batchdesk::cli
