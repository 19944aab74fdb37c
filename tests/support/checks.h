#pragma once

#include "engine/pipeline/run.h"
#include "engine/system/concat.h"

#include <QTest>

// Lets QCOMPARE show the engine's types when it fails.
namespace batchdesk {

inline char* toString(RunStatus status) {
    return qstrdup(std::string(nameOf(status)).c_str());
}
inline char* toString(DayState state) {
    return qstrdup(std::string(nameOf(state)).c_str());
}
inline char* toString(StepStatus status) {
    return qstrdup(std::string(nameOf(status)).c_str());
}
inline char* toString(const Counts& counts) {
    return qstrdup(concat("read=", counts.read, " written=", counts.written, " filtered=", counts.filtered,
                          " skipped=", counts.skipped, " chunks=", counts.chunks, " retries=", counts.retries)
                       .c_str());
}

namespace test {

/// `words` if `text` holds them, and otherwise all of `text`, for a failure to show.
inline std::string wordsIfHeld(std::string_view text, std::string_view words) {
    return std::string(text.find(words) == std::string_view::npos ? text : words);
}

/// For what is noticed only at the next look at the files, or takes long to make.
inline bool soon(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 60'000);
}

} // namespace test
} // namespace batchdesk

template <>
inline char* QTest::toString(const std::string& text) {
    return QTest::toString(QByteArray::fromStdString(text));
}

#define COMPARE_TEXT(actual, expected) QCOMPARE(std::string(actual), std::string(expected))

#define VERIFY_HOLDS(text, words) QCOMPARE(batchdesk::test::wordsIfHeld(text, words), std::string(words))
