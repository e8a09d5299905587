#pragma once

#include "core/capture/Trace.h"
#include "core/design/Design.h"

#include <utility>

namespace swordsim {

using Traces = std::map<std::string, Trace, std::less<>>;

/// Captures waveforms from a running model, and notices when a condition becomes true.
class Recorder {
public:
    explicit Recorder(const Design& design) : design_(design) {}

    /// Channels that stay keep their waveforms. Both throw Error and then change nothing; attach() must follow.
    void setChannels(const std::vector<std::string>& sources);
    void setCondition(const std::string& condition);

    /// Starts on a model, or goes on after the model jumped to `now`.
    void attach(Model& model, SimTime now);
    /// Reads all channels. Call it after the model has changed between two batches.
    void sample(SimTime now);
    /// Makes the batch, which starts with `firstCycle`, report to this recorder.
    void observe(abi::Batch& batch, std::int64_t firstCycle);
    void onOutputs(SimTime when, PinWord changed, PinWord outputs);
    void extendTo(SimTime now);

    const Trace& trace(std::string_view source) const;
    Traces traces() const;
    /// Frees most of what the channels have from before `time`.
    void shorten(SimTime time);
    /// Drops all but the present value of each channel.
    void forgetBefore(SimTime now);
    /// True once for each time that the condition became true.
    bool takeTrigger() { return std::exchange(triggered_, false); }

private:
    struct Channel {
        std::string source;
        Expression expression;
        PinWord outputPin = 0; ///< The pin's mask if the channel is one output pin, whose changes are always reported.
        bool isClock = false;
        Trace trace;
    };

    bool onWatch(std::uint32_t edge);
    void checkCondition();
    void watch(const Expression& expression);

    const Design& design_;
    std::vector<Channel> channels_;
    std::optional<Expression> condition_;
    bool conditionHeld_ = false;
    bool triggered_ = false;
    std::optional<StateView> state_;
    std::vector<int> watched_;
    std::vector<abi::Watch> watches_;
    std::int64_t firstEdge_ = 0;
};

} // namespace swordsim
