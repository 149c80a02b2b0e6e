#include "core/export/controls.h"

#include "core/preset/validate.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace seafire {
namespace {

/// A run of floats in the Values block.
struct Place {
    int offset = 0;
    int size = 0;
};

const ParameterType& typeOf(const EnginePlan& engine, const Address& target) {
    return **findParameter(engine.effect.preset, *engine.effect.library, target);
}

bool isRead(const EnginePlan& engine, const Parameter& parameter) {
    const std::string use = parameter.type == Parameter::Type::Ramp
                                ? fmt::format("rampAt({},", parameter.slot)
                                : fmt::format("(uValues[{}].", parameter.slot);
    return std::any_of(engine.sources.begin(), engine.sources.end(),
                       [&](const std::string& source) { return source.find(use) != std::string::npos; });
}

int floatsOf(const Plan& plan, const Parameter& parameter) {
    if (parameter.type != Parameter::Type::Ramp) {
        return parameter.type == Parameter::Type::Vec3 ? 3 : parameter.type == Parameter::Type::Vec2 ? 2 : 1;
    }
    auto end = static_cast<int>(plan.values.size());
    for (const Parameter& other : plan.parameters) {
        end = other.slot > parameter.slot ? std::min(end, other.slot) : end;
    }
    return 4 * (end - parameter.slot);
}

bool isNamed(const Parameter& parameter, const Address& target) {
    return parameter.name == target.text() || parameter.name == target.node + ".t_" + target.member;
}

std::vector<Place> placesOf(const EnginePlan& engine, const Control& control) {
    std::vector<Place> places;
    for (const Address& target : control.targets) {
        for (const Parameter& parameter : engine.plan.parameters) {
            if (isNamed(parameter, target) && isRead(engine, parameter)) {
                places.push_back({4 * parameter.slot, floatsOf(engine.plan, parameter)});
            }
        }
    }
    return places;
}

/// Values far apart in a parameter's range. A ramp has none, since nothing is derived from one.
std::vector<Value> trialValues(const ParameterType& type) {
    if (type.kind == ValueKind::Toggle) {
        return {false, true};
    }
    std::vector<Value> values;
    for (const double end : std::set{type.softMin, type.softMax, type.max}) {
        const double number = std::clamp(end, type.min, type.max);
        if (type.kind == ValueKind::Vector || type.kind == ValueKind::Color) {
            values.emplace_back(Numbers(type.kind == ValueKind::Vector ? type.dimensions() : 3, number));
        } else if (type.kind != ValueKind::Ramp) {
            values.emplace_back(number);
        }
    }
    return values;
}

/// Whether `differs` holds for the Plan of any trial value of a control.
template <typename Test>
bool anyTrial(const EnginePlan& engine, const Control& control, const Test& differs) {
    const std::vector<Value> values = trialValues(typeOf(engine, control.targets.front()));
    return std::any_of(values.begin(), values.end(), [&](const Value& value) {
        const Result<Plan> plan = engine.varied(control.name, value);
        return plan && differs(*plan);
    });
}

/// A parameter that is live but takes no signal, and that kernels read, may set a loop's count as well.
bool setsCounts(const EnginePlan& engine, const Control& control) {
    return std::any_of(control.targets.begin(), control.targets.end(),
                       [&](const Address& target) { return typeOf(engine, target).fixed; }) &&
           !placesOf(engine, control).empty() && anyTrial(engine, control, [&](const Plan& other) {
               return other.step.loops != engine.plan.step.loops ||
                      other.init.loops != engine.plan.init.loops;
           });
}

/// Whether the compiler works a control into something that an engine would then have to work out again.
bool isDerivedFrom(const EnginePlan& engine, const Control& control) {
    const Plan& plan = engine.plan;
    // A detector's kernels scale what was derived, by how far the control has moved since.
    const auto ofDetector = [&](const Address& target) {
        return engine.effect.preset.find(target.node)->type.starts_with("detector/");
    };
    if (std::any_of(control.targets.begin(), control.targets.end(), ofDetector)) {
        return std::any_of(control.targets.begin(), control.targets.end(), [&](const Address& target) {
            return !ofDetector(target) && isDerivedFrom(engine, {target.text(), {target}});
        });
    }
    return anyTrial(engine, control, [&](const Plan& other) {
        // Where no scene is drawn, a material holds its own copy of these, which must agree with the
        // caustics.
        if (plan.water && plan.pipeline != Pipeline::Fragment &&
            (plan.water->liquid != other.water->liquid || plan.water->toSun != other.water->toSun)) {
            return true;
        }
        return std::any_of(other.parameters.begin(), other.parameters.end(), [&](const Parameter& theirs) {
            const Parameter* ours = findNamed(plan.parameters, theirs.name);
            return ours != nullptr && plan.values[ours->slot] != other.values[theirs.slot] &&
                   std::none_of(control.targets.begin(), control.targets.end(),
                                [&](const Address& target) { return isNamed(*ours, target); }) &&
                   isRead(engine, *ours);
        });
    });
}

std::string kindOf(const ParameterType& type) {
    return std::string(kindName(type.kind == ValueKind::Integer ? ValueKind::Number : type.kind));
}

/// Compiles the preset across a control's range. Between two limits the counts are those of the higher,
/// which errs towards more work, and the control's own value is a limit, so that it is exact.
Status tabulateCounts(const EnginePlan& engine, const LiveControl& control, Json& binding) {
    constexpr double limitsPerDecade = 4;
    constexpr double smallestShare = 1e-10;
    const ParameterType& type = *control.type;
    std::set<float> limits = {control.value[0], static_cast<float>(type.max)};
    for (int index = 1;; ++index) {
        const double limit = type.max * std::pow(10, -index / limitsPerDecade);
        if (limit <= std::max(type.min, type.max * smallestShare)) {
            break;
        }
        limits.insert(static_cast<float>(limit));
    }

    std::vector<int> before;
    for (const float limit : limits) {
        const Result<Plan> plan =
            engine.varied(control.names.title, std::clamp<double>(limit, type.min, type.max));
        if (!plan) {
            return failure(plan.error());
        }
        std::vector<int> counts;
        for (const PassList* list : {&plan->init, &plan->step}) {
            for (const Loop& loop : list->loops) {
                counts.push_back(loop.count);
            }
        }
        if (binding["limits"].empty() || counts != before) {
            binding["limits"].push_back(0);
            std::copy(counts.begin(), counts.end(), std::back_inserter(binding["counts"]));
        }
        // An engine that holds the value as a double may put it a rounding above the float.
        binding["limits"].back() = std::nextafter(limit, 2 * limit + 1);
        before = counts;
    }
    return {};
}

} // namespace

std::optional<Diagnostic> whyFixed(const EnginePlan& engine, const Control& control) {
    for (const Address& target : control.targets) {
        const ParameterType& type = typeOf(engine, target);
        if (type.structural || type.restarts || type.kind == ValueKind::Choice) {
            return problem("export.control-structural",
                           "changes grids or kernels, so it keeps its value; a quality tier can set it");
        }
        if (const std::string kind = kindOf(type);
            kind != "number" && kind != "toggle" && kind != "vector" && kind != "color" && kind != "ramp") {
            return problem("export.control-kind",
                           "takes a value of the kind \"%1\", which an engine cannot set", kind);
        }
    }
    if (isDerivedFrom(engine, control)) {
        return problem("export.control-derived", "is worked into other values at export, so it keeps its "
                                                 "value; a quality tier can set it");
    }
    if (placesOf(engine, control).empty()) {
        return problem("export.control-unread",
                       "is read by nothing that runs in this target, so it keeps its value");
    }
    for (const Control& earlier : engine.effect.preset.controls) {
        if (earlier.name == control.name) {
            break;
        }
        if (setsCounts(engine, control) && setsCounts(engine, earlier)) {
            return problem("export.control-counts", "sets the same iterations as %1, so it keeps its value",
                           earlier.name);
        }
    }
    return std::nullopt;
}

std::vector<LiveControl> liveControls(const EnginePlan& engine) {
    std::vector<LiveControl> controls;
    std::set<std::string> taken;
    for (const Control& control : engine.effect.preset.controls) {
        if (whyFixed(engine, control)) {
            continue;
        }
        const Names plain = Names::from(control.name, "control");
        const ParameterType& type = typeOf(engine, control.targets.front());
        LiveControl live{plain, kindOf(type), {}, &type};
        // Unreal compares names without regard to case.
        for (int number = 2; !taken.insert(lowerCase(live.names.pascal)).second; ++number) {
            live.names = {control.name, fmt::format("{}_{}", plain.snake, number),
                          fmt::format("{}{}", plain.pascal, number)};
        }
        const Place place = placesOf(engine, control).front();
        const auto valueAt = [&](int index) {
            return engine.plan.values[(place.offset + index) / 4][index % 4];
        };
        const int size = live.kind == "ramp" ? 4 * (1 + static_cast<int>(valueAt(0))) : place.size;
        for (int index = 0; index < size; ++index) {
            live.value.push_back(valueAt(index));
        }
        controls.push_back(std::move(live));
    }
    return controls;
}

Result<Json> bindControls(const EnginePlan& engine, const std::vector<LiveControl>& controls) {
    Json bindings = Json::array();
    for (int index = 0; const LiveControl& live : controls) {
        const Control& control = *findNamed(engine.effect.preset.controls, live.names.title);
        for (const Place& place : placesOf(engine, control)) {
            bindings.push_back({{"control", index},
                                {"offset", place.offset},
                                {"size", place.size},
                                {"limits", Json::array()},
                                {"counts", Json::array()}});
        }
        if (const Status counted =
                setsCounts(engine, control) ? tabulateCounts(engine, live, bindings.back()) : Status();
            !counted) {
            return failure(counted.error());
        }
        ++index;
    }
    return bindings;
}

} // namespace seafire
