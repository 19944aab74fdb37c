#pragma once

#include <stdexcept>

namespace batchdesk {

/// Something outside the records went wrong, so the step cannot go on. The text says what, where and what to do.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The user asked for something that cannot be done as asked. Nothing has been changed.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace batchdesk
