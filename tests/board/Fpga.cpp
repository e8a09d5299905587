#include "tests/board/Fpga.h"

namespace swordsim {
namespace {

BoardSpec boundBoard(const QString& id, const QStringList& unbound) {
    BoardSpec spec = loadBoard(id);
    for (PartSpec& part : spec.parts)
        for (auto& [role, bus] : part.buses)
            for (Pin& pin : bus)
                pin.port = unbound.contains(pin.package.c_str()) ? "" : "port";
    return spec;
}

PinWord maskAmong(Pin::Direction direction, const Pin& pin) {
    return pin.direction == direction ? pin.mask() : PinWord{1} << pin.otherBit.value();
}

} // namespace

Fpga::Fpga(const QString& boardId, const QString& unbound) : spec_(boundBoard(boardId, unbound.split(' '))) {
    for (const Pin* pin : spec_.pins())
        if (pin->restsHigh || pin->otherBit)
            driven_ |= maskAmong(Pin::Direction::Output, *pin);
    board.powerOn(driven_);
}

void Fpga::put(const QString& packages, unsigned bits) {
    for (const QString& package : packages.split(' ')) {
        const PinWord mask = maskAmong(Pin::Direction::Output, pin(package));
        driven_ = (bits & 1) != 0 ? driven_ | mask : driven_ & ~mask;
        bits >>= 1;
    }
}

void Fpga::pull(const QString& packages, unsigned bits) {
    put(packages, bits);
    for (const QString& package : packages.split(' '))
        inouts_.insert(&pin(package));
}

PinWord Fpga::outputs() const {
    PinWord levels = driven_;
    for (const Pin* pin : inouts_)
        if ((inputs_ & maskAmong(Pin::Direction::Input, *pin)) == 0)
            levels &= ~maskAmong(Pin::Direction::Output, *pin);
    return levels;
}

unsigned Fpga::get(const QString& packages) {
    for (int round = 0;; ++round) {
        board.setOutputs(now, outputs());
        if (const PinWord before = std::exchange(inputs_, board.drive(now)); before == inputs_)
            break;
        if (round == 10)
            throw std::runtime_error("the pins never settle");
    }
    unsigned bits = 0;
    int position = 0;
    for (const QString& package : packages.split(' ')) {
        const Pin& asked = pin(package);
        const PinWord high = inouts_.contains(&asked) ? outputs() & maskAmong(Pin::Direction::Output, asked)
                                                      : inputs_ & maskAmong(Pin::Direction::Input, asked);
        bits |= unsigned{high != 0} << position++;
    }
    return bits;
}

void Fpga::wait(SimTime time) {
    board.setOutputs(now, outputs());
    now += time;
}

const Pin& Fpga::pin(const QString& package) const {
    const std::string wanted = package.toStdString();
    for (const Pin* pin : spec_.pins())
        if (pin->package == wanted)
            return *pin;
    throw std::runtime_error("no pin " + wanted);
}

} // namespace swordsim
