#include "core/board/Board.h"

#include "core/board/Buzzer.h"
#include "core/board/Controls.h"
#include "core/board/Headphones.h"
#include "core/board/Lamps.h"
#include "core/board/Ps2Port.h"
#include "core/board/Uart.h"

namespace swordsim {
namespace {

std::unique_ptr<Part> makePart(const PartSpec& spec, const BoardSpec& board, int baud) {
    using Kind = PartSpec::Kind;
    switch (spec.kind) {
    case Kind::Switches:
    case Kind::Buttons:
        return std::make_unique<DirectControls>(spec);
    case Kind::KeyMatrix:
        return std::make_unique<KeyMatrix>(spec);
    case Kind::Leds:
        return std::make_unique<Leds>(spec);
    case Kind::SerialLeds:
    case Kind::SerialDigits:
        return std::make_unique<ShiftChain>(spec);
    case Kind::ScannedDigits:
        return std::make_unique<ScannedDigits>(spec);
    case Kind::Buzzer:
        if (spec.buses.contains("enable"))
            return std::make_unique<Headphones>(spec);
        return std::make_unique<Buzzer>(spec);
    case Kind::Ps2:
        return std::make_unique<Ps2Port>(spec, board.ps2Device);
    case Kind::Uart:
        return std::make_unique<Uart>(spec, baud, board.findsBaud);
    case Kind::Vga:
    case Kind::Decoration:
        break;
    }
    return nullptr;
}

} // namespace

Board::Board(const BoardSpec& spec, int baud) : spec_(&spec) {
    for (const PartSpec& partSpec : spec.parts)
        if (std::unique_ptr<Part> part = makePart(partSpec, spec, baud))
            slots_.emplace_back(std::move(part));
}

void Board::powerOn(PinWord outputs) {
    outputs_ = outputs;
    for (Slot& slot : slots_)
        slot.part->onOutputs(SimTime(0), outputs, outputs);
}

void Board::setOutputs(SimTime when, PinWord outputs) {
    for (Slot& slot : slots_)
        if (((outputs ^ outputs_) & slot.listensTo) != 0)
            slot.part->onOutputs(when, outputs_, outputs);
    outputs_ = outputs;
}

void Board::act(SimTime now, const Action& action) {
    if (action.kind == Action::Kind::Force) {
        const PinWord mask = spec_->pin(action.target)->mask();
        forced_ = action.value == Action::freePin ? forced_ & ~mask : forced_ | mask;
        forcedLevels_ = action.value == 1 ? forcedLevels_ | mask : forcedLevels_ & ~mask;
    }
    for (Slot& slot : slots_)
        slot.part->act(now, action);
}

PinWord Board::drive(SimTime now) {
    for (Slot& slot : slots_)
        slot.part->drive(now, outputs_, inputs_);
    inputs_ = (inputs_ & ~forced_) | forcedLevels_;
    return inputs_;
}

PinWord Board::feedsBack() const {
    PinWord pins = 0;
    for (const Slot& slot : slots_)
        pins |= slot.part->feedsBack();
    return pins;
}

SimTime Board::nextDrive() const {
    SimTime next = never;
    for (const Slot& slot : slots_)
        next = std::min(next, slot.part->nextDrive());
    return next;
}

BoardView Board::view(SimTime now) const {
    BoardView view{inputs_, outputs_};
    for (const Slot& slot : slots_)
        slot.part->describe(now, view);
    return view;
}

std::size_t Board::bytes() const {
    std::size_t total = 0;
    for (const Slot& slot : slots_)
        total += sizeof(slot) + slot.part->bytes();
    return total;
}

} // namespace swordsim
