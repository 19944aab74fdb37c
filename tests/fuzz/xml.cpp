#include "tests/fuzz/reader_fuzzing.h"

#include <array>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { // NOLINT(readability-identifier-naming)
    constexpr std::array<std::string_view, 2> readers = {
        "type = 'xml'\nrecord = 'r'", "type = 'xml'\nrecord = 'r'\ncolumns = [{ name = 'n', type = 'decimal', "
                                      "if_absent = 'null' }, { name = 'a', required = false }, "
                                      "{ name = 'b', from = 'a.b', required = false }]"};
    batchdesk::fuzz::fuzzReader(readers, {reinterpret_cast<const char*>(data), size});
    return 0;
}
