#pragma once

// What the toolbar and the screens' own buttons do about runs.

#include "ui/parts/desk.h"

namespace batchdesk::ui {

class ProgressCard;

/// One date is run at once, unless that is with force. For anything else it asks first. An empty job means any.
void requestRun(const Desk& desk, QWidget* parent, const std::string& job, DateRange dates, RunMode mode);
void requestRun(const Desk& desk, QWidget* parent, const JobDate& day, RunMode mode);
/// Asks, and for a reason. An empty job means all.
void requestStop(const Desk& desk, QWidget* parent, const std::string& job);

/// A card whose buttons work.
ProgressCard* makeProgressCard(const Desk& desk);

} // namespace batchdesk::ui
