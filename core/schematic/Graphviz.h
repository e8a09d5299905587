#pragma once

#include <vector>

// Graphviz's own headers define many plain names as macros, so only Graphviz.cpp includes them.

namespace swordsim::schematic {

/// Asks that one number is at least `least` more than another. Each unit of their distance costs `weight`.
struct Distance {
    int from = 0;
    int to = 0;
    int least = 0;
    int weight = 0;
};

/// The numbers that keep all distances at the lowest cost. The distances must not form a ring.
std::vector<int> closestNumbers(int count, const std::vector<Distance>& distances);

/// Boxes with labelled arrows between them. Lengths are in pixels, and y grows downwards.
struct ArrowGraph {
    struct Spot {
        double x = 0;
        double y = 0;
    };
    struct Box {
        double width = 0;
        double height = 0;
        Spot centre;
    };
    struct Arrow {
        int from = 0;
        int to = 0;
        Box label;
        std::vector<Spot> curve; ///< A start, and three points for each cubic curve.
        Spot tip;                ///< The curve ends where the head begins.
    };

    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    double width = 0;
    double height = 0;
};

enum class Flow { Rightwards, Downwards };

/// Fills in the centres, the curves and the size. The first box comes first in the flow.
void placeArrowGraph(ArrowGraph& graph, Flow flow);

} // namespace swordsim::schematic
