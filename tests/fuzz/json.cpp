#include "tests/fuzz/reader_fuzzing.h"

#include <array>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { // NOLINT(readability-identifier-naming)
    constexpr std::array<std::string_view, 3> readers = {"type = 'json'",
                                                         "type = 'json'\ncolumns = [{ name = 'n', type = 'decimal', "
                                                         "if_absent = 'null' }, { name = 'a', required = false }, "
                                                         "{ name = 'b', from = 'a.b', required = false }]",
                                                         "type = 'json'\nrecords = 'a'"};
    batchdesk::fuzz::fuzzReader(readers, {reinterpret_cast<const char*>(data), size});
    return 0;
}
