#pragma once

#include "engine/system/phrase.h"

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

/// A fault that may be gone a moment later, such as a lost connection or a busy database, and so is retried.
class PassingFault : public Fault {
public:
    using Fault::Fault;
};

/// Ends a wait that the run's StopFlag has cut short.
class WasStopped : public std::runtime_error {
public:
    WasStopped() : std::runtime_error(phrase("The run was stopped.")) {}
};

} // namespace batchdesk
