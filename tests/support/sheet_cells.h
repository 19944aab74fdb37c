#pragma once

#include <map>
#include <string>
#include <vector>

namespace batchdesk::test {

/// A sheet's cells by row and column letter, each as its kind ("s", "n" or "b") and its text.
std::vector<std::map<char, std::string>> cellsOf(const std::string& workbook, int sheet = 1);

} // namespace batchdesk::test
