#pragma once

#include "ModelAbi.h"

namespace swordsim {

/// Sums up every change of the output pins and of the colour, with its moment. Two runs with the same hash have given
/// the same pins on every edge. This file is also compiled into the plain loop.
class PinHash {
public:
    void addPins(std::uint64_t edge, std::uint64_t pins) { pins_.add(edge, pins); }
    void addColour(std::uint64_t cycle, std::uint64_t colour) { colours_.add(cycle, colour); }
    std::uint64_t value() const { return abi::hashed(pins_.hash, colours_.hash); }

private:
    struct Changes {
        void add(std::uint64_t moment, std::uint64_t value) {
            if (value == last)
                return;
            last = value;
            hash = abi::hashed(abi::hashed(hash ^ hash >> 29, moment), value);
        }

        std::uint64_t hash = abi::emptyHash;
        std::uint64_t last = 0;
    };

    Changes pins_;
    Changes colours_;
};

} // namespace swordsim
