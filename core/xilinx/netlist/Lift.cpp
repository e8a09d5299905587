#include "core/xilinx/netlist/Lift.h"

#include "core/xilinx/netlist/CellKinds.h"
#include "core/xilinx/netlist/Tables.h"

namespace swordsim::netlist {
namespace {

class Lifter {
public:
    Lifter(const Netlist& netlist, Module& module, const std::set<const Netlist::Cell*>& apart)
        : netlist_(netlist), module_(module), lifting_{netlist, module}, flipFlops_(lifting_, apart) {}

    /// Returns what FlipFlops::connect() does.
    std::vector<const Netlist::Cell*> lift() {
        addPorts();
        for (const Netlist::Cell& cell : netlist_.cells)
            if (cell.type != "CARRY4" && !addGate(lifting_, cell) && !flipFlops_.add(cell) && !rams_.add(cell))
                addInstance(cell);
        addCarryChains(lifting_);
        flipFlops_.declare();
        connectPads();

        connectOutputs();
        connectInstances();
        std::vector<const Netlist::Cell*> differing = flipFlops_.connect();
        rams_.connect();
        return differing;
    }

private:
    void addPorts() {
        for (const Netlist::Port& port : netlist_.ports) {
            module_.timesNamed[port.name] = 1;
            const Word bits = module_.gates.add(Bus{.name = port.name, .width = static_cast<int>(port.nets.size())});
            module_.ports.push_back({port.direction, bits});
            if (port.direction == PortDirection::Input)
                lifting_.nets.drive({netlist_.file, 1}, port.nets, bits);
        }
    }

    void addInstance(const Netlist::Cell& cell) {
        Module::Instance instance{cell.type, module_.newName(cell.path), netlist_.where(cell), cell.properties};
        for (const Netlist::Port& pin : cell.pins)
            if (pin.direction == PortDirection::Output) {
                const Word wire = module_.addWire(instance.name + "_" + pin.name, static_cast<int>(pin.nets.size()));
                lifting_.nets.drive(netlist_.where(cell), pin.nets, wire);
                instance.pins[pin.name] = wire;
            }
        module_.instances.push_back(std::move(instance));
        instanceCells_.push_back(&cell);
    }

    /// A net on a bidirectional port that no output drives is that port itself.
    void connectPads() {
        for (std::size_t index = 0; index < netlist_.ports.size(); ++index) {
            const Netlist::Port& port = netlist_.ports[index];
            for (std::size_t bit = 0; bit < port.nets.size() && port.direction == PortDirection::Inout; ++bit)
                if (!lifting_.nets.isDriven(port.nets[bit]))
                    lifting_.nets.drive({netlist_.file, 1}, {port.nets[bit]}, {module_.ports[index].bits[bit]});
        }
    }

    void connectOutputs() {
        for (std::size_t index = 0; index < netlist_.ports.size(); ++index) {
            const Word value = lifting_.nets[netlist_.ports[index].nets];
            const Module::Port& port = module_.ports[index];
            if (port.direction == PortDirection::Output)
                module_.assignments.push_back({port.bits, value});
            for (std::size_t bit = 0; bit < value.size() && port.direction == PortDirection::Inout; ++bit)
                if (value[bit] != port.bits[bit])
                    module_.assignments.push_back({{port.bits[bit]}, {value[bit]}});
        }
    }

    void connectInstances() {
        for (std::size_t index = 0; index < instanceCells_.size(); ++index) {
            const Netlist::Cell& cell = *instanceCells_[index];
            Module::Instance& instance = module_.instances[index];
            for (const Netlist::Port& pin : cell.pins) {
                if (pin.direction == PortDirection::Output)
                    continue;
                const bool isBit = pin.nets.size() == 1;
                instance.pins[pin.name] = isBit ? Word{lifting_.nets.input(cell, pin.name)} : lifting_.nets[pin.nets];
                if (isBit)
                    instance.properties.erase("IS_" + pin.name + "_INVERTED");
            }
        }
    }

    const Netlist& netlist_;
    Module& module_;
    Lifting lifting_;
    FlipFlops flipFlops_;
    LutRams rams_{lifting_};
    std::vector<const Netlist::Cell*> instanceCells_;
};

} // namespace

Module lift(const Netlist& netlist) {
    constexpr int mostTries = 4;
    // If every copy of a flip-flop starts like its original and then gets the same inputs, the two never differ.
    std::set<const Netlist::Cell*> apart;
    for (int tries = 1;; ++tries) {
        if (tries == mostTries)
            for (const Netlist::Cell& cell : netlist.cells)
                apart.insert(&cell);
        Module module;
        const std::vector<const Netlist::Cell*> differing = Lifter(netlist, module, apart).lift();
        if (differing.empty()) {
            replaceGatesByTables(module);
            return module;
        }
        apart.insert(differing.begin(), differing.end());
    }
}

} // namespace swordsim::netlist
