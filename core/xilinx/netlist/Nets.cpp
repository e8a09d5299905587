#include "core/xilinx/netlist/Nets.h"

#include "core/base/Translated.h"

#include <algorithm>

namespace swordsim::netlist {
namespace {

constexpr Node notMade = -1;

} // namespace

Nets::Nets(const Netlist& netlist, Module& module)
    : netlist_(netlist), module_(module), driverOf_(netlist.netCount, -1), nodes_(netlist.netCount, low) {}

void Nets::drive(const Location& where, const std::vector<int>& outputs, std::vector<int> inputs, Maker make) {
    for (const int net : outputs) {
        if (isDriven(net))
            throw Error(where, translated("this drives a net that has another driver"));
        driverOf_[net] = static_cast<int>(drivers_.size());
        nodes_[net] = notMade;
    }
    drivers_.push_back({outputs, std::move(inputs), std::move(make)});
}

void Nets::drive(const Location& where, const std::vector<int>& outputs, const Word& nodes) {
    drive(where, outputs, {}, [nodes](const Word&) { return nodes; });
}

void Nets::finish(Driver& driver) {
    Word inputs;
    for (const int net : driver.inputs) {
        // An input that is still not made lies on a loop, which a wire closes later.
        if (nodes_[net] == notMade)
            nodes_[net] = module_.addWire("loop", 1)[0];
        inputs.push_back(nodes_[net]);
    }
    const Word made = driver.make(inputs);
    for (std::size_t output = 0; output < made.size(); ++output) {
        Node& node = nodes_[driver.outputs[output]];
        if (node == notMade)
            node = made[output];
        else
            module_.assignments.push_back({{node}, {made[output]}});
    }
}

// Logic can be deeper than the stack, so this does not recurse.
Node Nets::operator[](int net) {
    std::vector<Driver*> path;
    const auto start = [&](int wanted) {
        if (nodes_[wanted] != notMade || drivers_[driverOf_[wanted]].isStarted)
            return false;
        path.push_back(&drivers_[driverOf_[wanted]]);
        path.back()->isStarted = true;
        return true;
    };
    start(net);
    while (!path.empty()) {
        Driver& driver = *path.back();
        if (std::ranges::none_of(driver.inputs, start)) {
            finish(driver);
            path.pop_back();
        }
    }
    return nodes_[net];
}

Word Nets::operator[](const std::vector<int>& nets) {
    Word word;
    for (const int net : nets)
        word.push_back((*this)[net]);
    return word;
}

Node Nets::input(const Netlist::Cell& cell, const std::string& pin) {
    const Node node = (*this)[netlist_.net(cell, pin)];
    return netlist_.inverts(cell, pin) ? module_.gates.inverse(node) : node;
}

} // namespace swordsim::netlist
