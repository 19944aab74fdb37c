#pragma once

#include "engine/pipeline/step.h"

namespace batchdesk {

/// A task that calls `work` until it returns Finished or, if it returns nothing, once. Each run has its own copy of
/// `work`, which may therefore keep state.
template <std::invocable<const RunContext&> Work>
TaskPlan planTask(Work work) {
    class Call final : public Tasklet {
    public:
        Call(Work own, const RunContext& context) : work_(std::move(own)), context_(context) {}

        Progress execute() override {
            if constexpr (std::is_void_v<std::invoke_result_t<Work&, const RunContext&>>) {
                work_(context_);
                return Progress::Finished;
            } else {
                return work_(context_);
            }
        }

    private:
        Work work_;
        const RunContext& context_;
    };
    return {
        .open = [work = std::move(work)](const RunContext& context) { return std::make_unique<Call>(work, context); }};
}

} // namespace batchdesk
