#pragma once

#include "core/xilinx/netlist/Module.h"
#include "core/xilinx/netlist/Netlist.h"

#include <functional>

namespace swordsim::netlist {

/// Finds the node on each net. Logic is made only when something asks for its net.
class Nets {
public:
    using Maker = std::function<Word(const Word& inputs)>;

    Nets(const Netlist& netlist, Module& module);

    /// Says that `make` gives the nodes on `outputs` from those on `inputs`. Throws Error for a second driver.
    void drive(const Location& where, const std::vector<int>& outputs, std::vector<int> inputs, Maker make);
    void drive(const Location& where, const std::vector<int>& outputs, const Word& nodes);
    bool isDriven(int net) const { return driverOf_[net] >= 0; }

    /// Once all drivers are known. A net that has none is low.
    Node operator[](int net);
    Word operator[](const std::vector<int>& nets);
    /// What a cell takes from a pin of one bit, which it may invert.
    Node input(const Netlist::Cell& cell, const std::string& pin);

private:
    struct Driver {
        std::vector<int> outputs;
        std::vector<int> inputs;
        Maker make;
        bool isStarted = false;
    };

    void finish(Driver& driver);

    const Netlist& netlist_;
    Module& module_;
    std::vector<Driver> drivers_;
    std::vector<int> driverOf_;
    Word nodes_;
};

} // namespace swordsim::netlist
