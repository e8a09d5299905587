#pragma once

#include "core/board/Part.h"
#include "core/board/SerialLog.h"
#include "core/board/UartReceiver.h"

namespace swordsim {

/// The far end of the design's serial line: 8 data bits, no parity, one stop bit.
class Uart final : public CopyablePart<Uart> {
public:
    /// It starts at `baud`. With `findsBaud` it changes to the rate of the first bytes that the design sends.
    Uart(const PartSpec& spec, int baud, bool findsBaud);

    std::size_t bytes() const override {
        return sizeof(*this) + queue_.size() + log_.bytes() + firstEdges_.size() * sizeof(SimTime);
    }
    PinWord listensTo() const override { return fromDesign_->mask(); }
    void onOutputs(SimTime when, PinWord before, PinWord after) override;
    void act(SimTime now, const Action& action) override;
    SimTime nextDrive() const override { return nextBit_; }
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    int baud() const;
    void sendBit();
    void listen(SimTime now);
    void learnFromEdge(SimTime when);
    /// Reads all that the design has sent once more, at the present rate.
    void listenAgain();

    const PartSpec* spec_;
    const Pin* toDesign_;
    const Pin* fromDesign_;
    SerialLog log_{400};

    int firstBaud_;
    bool findsBaud_;
    int foundBaud_;
    int chosenBaud_ = 0;
    std::vector<SimTime> firstEdges_; ///< The times of the first edges that the design sent, from its first fall.
    UartReceiver receiver_;

    std::string queue_;
    int bitsSent_ = 0;
    SimTime bitTime_{}; ///< The length of a bit of the byte that is being sent.
    SimTime nextBit_ = never;
    bool sendingHigh_ = true;
};

} // namespace swordsim
