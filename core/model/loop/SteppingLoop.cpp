// A model's library. It is compiled in one unit with the design's tasks, so that the two are optimized as one.

#include "BatchRunner.h"

#include <optional>

namespace swordsim {
namespace {

std::unique_ptr<VerilatedContext> singleThreadedContext() {
    auto context = std::make_unique<VerilatedContext>();
    context->threads(1);
    return context;
}

class Instance final : public abi::Instance {
public:
    ~Instance() override {
        enter();
        printed = nullptr;
    }

    std::string takePrinted() override { return std::exchange(printed_, {}); }
    std::span<std::byte> memory() override { return {addressOf(m_, 0), sizeof(Logic)}; }

    void powerOn(const char* folder, std::uint64_t inputs) override {
        enter();
        dataFolder = folder;
        for (const abi::Region& member : members)
            std::fill_n(addressOf(m_, member.offset), member.size, std::byte{});
        loadContents();
        store(m_, nextInputs, inputs);
        commitInputs(m_);
        for (int index = 0; index < oscillators; ++index)
            s_.oscillators[index].wait = oscillatorSpecs[index].rise;
        s_.control = startsOrStops;
        for (const Step& step : startSteps) {
            if (step.needs.begin != step.needs.end) {
                wakeAll();
                WireSteps wires;
                wires.add(step.needs);
                wires.run(m_);
            }
            step.run(m_);
        }
        takeEdits(Edges::AreIgnored);
    }

    void setInputs(std::uint64_t inputs, Edges edges) override {
        enter();
        store(m_, nextInputs, inputs);
        commitInputs(m_);
        settle(m_, edges);
        finish();
    }

    void takeEdits(Edges edges) override {
        enter();
        for (const CopySpec& copy : copiesAfterEdits)
            store(m_, copy.to, load(m_, copy.from) & copy.mask);
        // The next copy still has the value from before the edit.
        for (const ClockBit& clock : clockBits) {
            const bool isHigh = (load(m_, clock.present) & clock.bit) != 0;
            if (isHigh == clock.isRising && isHigh != ((load(m_, clock.next) & clock.bit) != 0))
                fire(s_, clock.domain);
        }
        wakeAll();
        settle(m_, edges);
        finish();
    }

    void watch(std::span<const int> watched) override {
        enter();
        watched_ = {};
        for (const int signal : watched) {
            const SignalSpec& spec = signalSpecs[signal];
            watched_.wires.add(spec.needs);
            watched_.pace = std::max(watched_.pace, spec.pace);
            for (int index = ramps; index < std::ssize(trackedSpecs); ++index)
                if (trackedSpecs[index].kind == TrackedKind::Counter &&
                    isWithin(trackedSpecs[index].present, spec.place))
                    watched_.counters.push_back(index);
            if (generators > 0 && spec.pace >= Pace::AtEveryCycle)
                watched_.quickSignals.push_back(spec.place);
        }
        watched_.update(m_);
    }

    void updateAll() override {
        if (!allWires_) {
            WireSteps wires;
            for (const SignalSpec& signal : signalSpecs)
                wires.add(signal.needs);
            allWires_ = std::move(wires);
        }
        enter();
        updateCounters(m_);
        updateGenerators(m_, {0, sizeof(Logic)});
        allWires_->run(m_);
    }

    void run(abi::Batch& batch) override {
        enter();
        runner_.run(batch);
        finish();
    }

private:
    void enter() {
        Verilated::threadContextp(context_.get());
        printed = &printed_;
    }

    void finish() { watched_.update(m_); }

    void loadContents() {
        for (const Contents& variable : contents) {
            const int wordsOfElement = static_cast<int>(variable.elementBytes + 7) / 8;
            std::byte* element = addressOf(m_, variable.offset);
            for (int word = variable.words.begin; word < variable.words.end; word += wordsOfElement) {
                std::memcpy(element, &contentWords[word], variable.elementBytes);
                element += variable.elementBytes;
            }
        }
    }

    /// Forgets all that the schedule knew, so that every task runs again.
    void wakeAll() {
        for (const CopySpec& copy : nextCopies)
            std::memcpy(addressOf(m_, copy.to.offset), addressOf(m_, copy.from.offset), copy.from.bytes);
        for (int flag = 0; flag < 32 * awakeWords; ++flag)
            s_.awake[flag / 32] |= steps[flag].run ? 1U << flag % 32 : 0;
        for (int domain = 0; domain < domainBits; ++domain) {
            s_.domains[domain].alarm = unlimited;
            s_.control |= domain < 32 && domainSpecs[domain].tasks.end != 0 ? bitOf(domain) : 0;
        }
        for (State::Generator& generator : s_.generators)
            generator.period = 0;
        s_.control |= mustReset | hasColdLogic;
        s_.horizons.fill({0, unlimited});
        for (int index = 0; index < std::ssize(trackedSpecs); ++index)
            review(m_, index);
    }

    std::string printed_;
    std::unique_ptr<VerilatedContext> context_ = singleThreadedContext();
    Vmodel model_{context_.get(), ""};
    Logic& m_ = *model_.swordsim_logic;
    State& s_ = stateOf(m_);
    Watched watched_;
    std::optional<WireSteps> allWires_;
    BatchRunner runner_{m_, watched_, printed_};
};

abi::Instance* create() {
    printed = nullptr;
    return new Instance;
}

std::size_t offsetOf(int signal) {
    return signalSpecs[signal].place.offset;
}

} // namespace
} // namespace swordsim

extern "C" [[gnu::visibility("default"), gnu::used]] const swordsim::abi::Library* swordsim_library_3() {
    static const swordsim::abi::Library library{swordsim::create, swordsim::members, swordsim::offsetOf};
    return &library;
}
