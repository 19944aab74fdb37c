#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<TaskPlan> sqlTaskKind();
Kind<TaskPlan> commandTaskKind();
Kind<TaskPlan> httpTaskKind();
Kind<TaskPlan> copyTaskKind();
Kind<TaskPlan> moveTaskKind();
Kind<TaskPlan> deleteTaskKind();
Kind<TaskPlan> waitForFileTaskKind();
Kind<TaskPlan> logTaskKind();

} // namespace batchdesk
