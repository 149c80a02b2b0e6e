#include "core/plan/view_passes.h"

#include <algorithm>

namespace seafire {

PassList viewPassesBehind(const Plan& plan, std::set<FieldId> wanted) {
    std::set<FieldId> stepped;
    for (const Pass& pass : plan.step.passes) {
        stepped.insert(pass.writes.begin(), pass.writes.end());
    }
    const auto missing = [&](FieldId field) { return wanted.contains(field) && !stepped.contains(field); };
    PassList view;
    for (auto pass = plan.view.passes.rbegin(); pass != plan.view.passes.rend(); ++pass) {
        if (std::any_of(pass->writes.begin(), pass->writes.end(), missing)) {
            wanted.insert(pass->reads.begin(), pass->reads.end());
            view.passes.insert(view.passes.begin(), *pass);
        }
    }
    return view;
}

} // namespace seafire
