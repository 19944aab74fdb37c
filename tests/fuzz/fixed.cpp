#include "tests/fuzz/reader_fuzzing.h"

#include <array>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { // NOLINT(readability-identifier-naming)
    constexpr std::array<std::string_view, 3> readers = {
        "type = 'fixed'\ncolumns = [{ name = 'a', width = 4 }, { name = 'n', width = 3, type = 'decimal', implied = "
        "true }]",
        "type = 'fixed'\nwidths_in = 'characters'\nmatch = '^D'\ncolumns = [{ name = 'a', width = 2 }, { name = 'd', "
        "width = 8, type = 'date' }]",
        "type = 'fixed'\nencoding = 'cp949'\ncolumns = [{ name = 'a', width = 3 }, { name = 'n', width = 2, type = "
        "'integer' }]\n"
        "control = { trailer = '^T(?<total>.*)', sum = 'n' }"};
    batchdesk::fuzz::fuzzReader(readers, {reinterpret_cast<const char*>(data), size});
    return 0;
}
