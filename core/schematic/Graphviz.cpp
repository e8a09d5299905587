#include "core/schematic/Graphviz.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <cmath>
#include <graphviz/gvc.h>

namespace swordsim::schematic {
namespace {

constexpr double pointsPerInch = 72;
/// Limits the solver's work. A result that is not the best yet still keeps all the distances.
constexpr int mostSolverSteps = 3000;

/// A graph for Graphviz's "dot". No text of the user's ever goes into it.
class DotGraph {
public:
    DotGraph() : context_(sharedContext()), graph_(agopen(text("g"), Agdirected, nullptr)) {}
    DotGraph(const DotGraph&) = delete;
    DotGraph& operator=(const DotGraph&) = delete;
    ~DotGraph() {
        if (isLaidOut_)
            gvFreeLayout(context_, graph_);
        agclose(graph_);
    }

    Agraph_t* graph() const { return graph_; }
    Agnode_t* addNode() { return agnode(graph_, text(std::to_string(agnnodes(graph_))), 1); }
    Agedge_t* addEdge(Agnode_t* from, Agnode_t* to) { return agedge(graph_, from, to, nullptr, 1); }

    void setDefault(int kind, const std::string& name, const std::string& value) {
        agattr(graph_, kind, text(name), text(value));
    }
    static void set(void* object, const std::string& name, const std::string& value) {
        agsafeset(object, text(name), text(value), text(""));
    }
    static int number(void* object, const std::string& name) { return std::stoi(agget(object, text(name))); }

    /// Gives an edge an empty label of this size.
    void reserveLabel(Agedge_t* edge, double width, double height) {
        char* table = agstrdup_html(
            graph_, text(R"(<TABLE BORDER="0" FIXEDSIZE="TRUE" WIDTH=")" + std::to_string(std::lround(width)) +
                         R"(" HEIGHT=")" + std::to_string(std::lround(height)) + R"("><TR><TD></TD></TR></TABLE>)"));
        agsafeset(edge, text("label"), table, text(""));
        agstrfree(graph_, table);
    }

    void layOut() {
        isLaidOut_ = gvLayout(context_, graph_, "dot") == 0;
        if (!isLaidOut_)
            throw Error(translated("Graphviz could not place the drawing; is its package installed whole?"));
    }

private:
    /// Graphviz copies its strings, but does not declare them const.
    static char* text(const std::string& string) { return const_cast<char*>(string.c_str()); }

    static GVC_t* sharedContext() {
        static GVC_t* const context = gvContext();
        // Its warnings about fonts and curves would mean nothing to the user.
        agseterr(AGMAX);
        return context;
    }

    GVC_t* context_;
    Agraph_t* graph_;
    bool isLaidOut_ = false;
};

} // namespace

// This is the problem that dot solves in its first phase, where it gives each node a rank.
std::vector<int> closestNumbers(int count, const std::vector<Distance>& distances) {
    if (count == 0)
        return {};
    DotGraph dot;
    dot.setDefault(AGRAPH, "phase", "1");
    dot.setDefault(AGRAPH, "nslimit1", std::to_string(mostSolverSteps / count + 1));
    dot.setDefault(AGNODE, "shape", "point");
    dot.setDefault(AGNODE, "label", "");
    std::vector<Agnode_t*> nodes(count);
    for (Agnode_t*& node : nodes)
        node = dot.addNode();
    for (const Distance& distance : distances) {
        Agedge_t* edge = dot.addEdge(nodes[distance.from], nodes[distance.to]);
        DotGraph::set(edge, "minlen", std::to_string(distance.least));
        DotGraph::set(edge, "weight", std::to_string(distance.weight));
    }
    dot.layOut();
    std::vector<int> numbers;
    numbers.reserve(nodes.size());
    for (Agnode_t* node : nodes)
        numbers.push_back(DotGraph::number(node, "rank"));
    return numbers;
}

void placeArrowGraph(ArrowGraph& graph, Flow flow) {
    DotGraph dot;
    dot.setDefault(AGRAPH, "rankdir", flow == Flow::Rightwards ? "LR" : "TB");
    dot.setDefault(AGRAPH, "nodesep", "0.25");
    dot.setDefault(AGRAPH, "ranksep", "0.35");
    dot.setDefault(AGRAPH, "nslimit", "4");
    dot.setDefault(AGNODE, "shape", "box");
    dot.setDefault(AGNODE, "style", "rounded");
    dot.setDefault(AGNODE, "fixedsize", "true");
    dot.setDefault(AGNODE, "label", "");
    std::vector<Agnode_t*> nodes;
    for (const ArrowGraph::Box& box : graph.boxes) {
        nodes.push_back(dot.addNode());
        // The size is written as "125e-2", because the decimal point depends on the locale.
        DotGraph::set(nodes.back(), "width", std::to_string(std::lround(100 * box.width / pointsPerInch)) + "e-2");
        DotGraph::set(nodes.back(), "height", std::to_string(std::lround(100 * box.height / pointsPerInch)) + "e-2");
    }
    std::vector<Agedge_t*> edges;
    for (const ArrowGraph::Arrow& arrow : graph.arrows) {
        edges.push_back(dot.addEdge(nodes[arrow.from], nodes[arrow.to]));
        if (arrow.label.width > 0)
            dot.reserveLabel(edges.back(), arrow.label.width, arrow.label.height);
    }
    dot.layOut();

    const boxf extent = GD_bb(dot.graph());
    const auto spotOf = [&](const pointf& point) {
        return ArrowGraph::Spot{point.x - extent.LL.x, extent.UR.y - point.y};
    };
    graph.width = extent.UR.x - extent.LL.x;
    graph.height = extent.UR.y - extent.LL.y;
    for (std::size_t index = 0; index < nodes.size(); ++index)
        graph.boxes[index].centre = spotOf(ND_coord(nodes[index]));
    for (std::size_t index = 0; index < edges.size(); ++index) {
        ArrowGraph::Arrow& arrow = graph.arrows[index];
        arrow.curve.clear();
        if (const textlabel_t* label = ED_label(edges[index]))
            arrow.label.centre = spotOf(label->pos);
        if (const splines* curves = ED_spl(edges[index]); curves && curves->size > 0) {
            const bezier& curve = curves->list[0];
            for (std::size_t point = 0; point < static_cast<std::size_t>(curve.size); ++point)
                arrow.curve.push_back(spotOf(curve.list[point]));
            arrow.tip = spotOf(curve.ep);
        }
    }
}

} // namespace swordsim::schematic
