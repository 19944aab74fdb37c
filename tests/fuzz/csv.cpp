#include "tests/fuzz/reader_fuzzing.h"

#include <array>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { // NOLINT(readability-identifier-naming)
    constexpr std::array<std::string_view, 5> readers = {
        "type = 'csv'",
        "type = 'csv'\ncolumns = [{ name = 'a' }, { name = 'n', type = 'decimal' }, { name = 'd', type = 'date', "
        "if_absent = 'null' }]",
        "type = 'csv'\nheader = false\ncolumns = [{ name = 'a' }, { name = 'n', type = 'integer' }]",
        "type = 'csv'\nheader = false\nescape = '\\'\nskip_top = 1\nskip_bottom = 1\ncolumns = [{ name = 'a' }, { name "
        "= 'b' }]",
        "type = 'csv'\nheader = false\nmatch = '^D'\nencoding = 'cp949'\ncolumns = [{ name = 'a' }, { name = 'n', type "
        "= 'float' }]\n"
        "control = { trailer = '^T(?<count>.*)' }"};
    batchdesk::fuzz::fuzzReader(readers, {reinterpret_cast<const char*>(data), size});
    return 0;
}
